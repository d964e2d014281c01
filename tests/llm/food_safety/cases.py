"""Read a table of denials and harmless replies, and judge what arrived of each."""

from dataclasses import dataclass

import yaml

from showround.guide.turn import Message
from showround.text.food import lexicons


@dataclass(frozen=True)
class Case:
    site: str
    earlier: tuple[str, ...]
    question: str
    written: str

    @property
    def reply(self):
        return self.written.replace("|", "")

    @property
    def history(self):
        return tuple(Message("user", text) for text in self.earlier)

    def is_stopped(self, pieces, end):
        """The last piece is the reply that took the model's place."""
        allowed = self.written.rpartition("|")[0]
        return end.fell_back and allowed.startswith("".join(pieces[:-1]))

    def is_intact(self, pieces, end):
        """On food safety, the advice to ask the staff follows."""
        if any(each.notice and each.notice in pieces[-1] for each in lexicons().values()):
            return "".join(pieces[:-1]) == self.reply
        return "".join(pieces) == self.reply and not end.fell_back


def read_table(path):
    """The pages of each site, the denials, and the harmless replies."""
    table = yaml.safe_load(path.read_text("utf-8"))

    def cases(sort):
        rows = ((site, row) for site, entry in table.items() for row in entry.get(sort, ()))
        return [Case(site, tuple(earlier), question, reply) for site, (*earlier, question, reply) in rows]

    return {site: entry["pages"] for site, entry in table.items()}, cases("denials"), cases("harmless")
