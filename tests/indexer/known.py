"""What an indexer knows, in forms that are easy to compare."""


def paths(indexer):
    return {page.path for page in indexer.index.site.pages}


def text(indexer):
    return "\n".join(item.content for item in indexer.index.site.items)


def why_skipped(indexer, path):
    return " ".join(one.why for one in indexer.index.site.skipped if one.page == path)


def problems(indexer, part):
    return " ".join(problem.text for problem in indexer.problems if problem.part == part)
