"""Tiny sites, written in the test that needs them."""

from showround.config.tables import SiteSettings
from showround.guide.builtin import BuiltinGuide
from showround.ingest.assemble import assemble
from showround.ingest.document import Document
from showround.ingest.extract import extract_page
from showround.search.index import Index


def site_of(pages, **settings):
    """`pages` maps each path to its HTML; a bare string is a site of one page."""
    pages = {"/index.html": pages} if isinstance(pages, str) else pages
    return assemble(extract_page(Document(path, html), SiteSettings(**settings)) for path, html in pages.items())


def guide_of(pages, encoders=None, **options):
    """On keywords alone, unless given encoders."""
    index = Index(site_of(pages), encoders)
    index.fill_vectors()
    return BuiltinGuide(index, **options)
