"""The one error that owners are meant to read."""


class ShowroundError(Exception):
    """Something the owner can put right. The message is one sentence that gives the cause and the cure."""


class GoneError(ShowroundError):
    """The site was looked for and is not there, which is more than being out of reach."""
