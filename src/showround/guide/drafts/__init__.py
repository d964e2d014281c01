"""Turn "tell her I'd like to hire her in March" into the visitor's own message. Nothing here can send one."""

from showround.guide.drafts.card import amended, draft, without_details
from showround.guide.drafts.links import ContactLinks, contact_links
from showround.guide.drafts.relays import wants_contact

__all__ = ["ContactLinks", "amended", "contact_links", "draft", "wants_contact", "without_details"]
