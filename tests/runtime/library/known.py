"""What a library knows, in forms that are easy to compare."""


def paths(library):
    return {page.path for page in library.index.site.pages}


def text(library):
    return "\n".join(item.content for item in library.index.site.items)


def why_skipped(library, path):
    return " ".join(one.why for one in library.index.site.skipped if one.page == path)


def problems(library, part):
    return " ".join(problem.text for problem in library.problems if problem.part == part)
