"""What to tell an owner whose folder is not a built site."""

import os
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from showround.errors import GoneError, ShowroundError
from showround.ingest.folder.files import INDEX_NAMES, Folder

ROOTED_ADDRESS = re.compile(rb"""\b(?:href|src)=["']?(/[^/"'\s>?#][^"'\s>?#]*)""")

# The shallowest pages are enough: they name the style sheets, scripts and menu.
SAMPLED_PAGES = 3
SAMPLED_BYTES = 200_000

# A file that gives the generator away, its name, its command, and where it builds to.
GENERATORS = (
    ("mkdocs.y*ml", "MkDocs", "mkdocs build", "site"),
    ("hugo.*", "Hugo", "hugo", "public"),
    ("archetypes", "Hugo", "hugo", "public"),
    ("_config.y*ml", "Jekyll", "jekyll build", "_site"),
    ("conf.py", "Sphinx", "make html", "_build/html"),
    ("book.toml", "mdBook", "mdbook build", "book"),
    ("pelicanconf.py", "Pelican", "pelican", "output"),
    ("_quarto.y*ml", "Quarto", "quarto render", "_site"),
    ("astro.config.*", "Astro", "npm run build", "dist"),
    ("next.config.*", "Next.js", "npm run build", "out"),
    ("docusaurus.config.*", "Docusaurus", "npm run build", "build"),
    ("gatsby-config.*", "Gatsby", "npm run build", "public"),
    ("*eleventy*js", "Eleventy", "npx @11ty/eleventy", "_site"),
    ("vite.config.*", "Vite", "npm run build", "dist"),
    ("portfolio.json", "Showround", "showround build", "site"),
    ("package.json", "Node.js", "npm run build", "dist"),
)
BUILD_FOLDERS = ("dist", "build", "_site", "out")

# Front matter, a template's inheritance, a bundler's placeholder, or a script that no browser can run.
UNBUILT = re.compile(
    rb"\A(\xef\xbb\xbf)?\s*(---\r?\n|\{%-?\s*extends)|%PUBLIC_URL%"
    rb"|<script[^>]*type=.?module[^>]*src=[^ >]*\.(tsx?|jsx|vue|svelte)\b"
)
SOURCE_ENTRY = re.compile(rb"<script[^>]*src=.?\.?/(src/|main\.js)")


def guess_base_path(folder: Folder) -> str:
    """The prefix without which most of the pages' rooted addresses would lead nowhere."""
    addresses = _rooted_addresses(folder)
    broken = {address for address in addresses if not folder.find(address)}
    mended: Counter[str] = Counter()
    for address in broken:
        for slash in re.finditer("(?<=.)/", address):
            prefix, rest = address[: slash.end()], address[slash.start() :]
            # Any folder's address would match the home page, so that is no evidence.
            if rest not in ("/", "/index.html") and folder.find(rest):
                mended[prefix] += 1
                break
    if not mended:
        return "/"
    prefix = mended.most_common(1)[0][0]
    return prefix if sum(address.startswith(prefix) for address in broken) > len(addresses) / 2 else "/"


def _rooted_addresses(folder: Folder) -> set[str]:
    addresses: set[str] = set()
    for file in filter(None, map(folder.file, folder.page_names()[:SAMPLED_PAGES])):
        try:
            with file.open("rb") as opened:
                addresses.update(map(unquote, ROOTED_ADDRESS.findall(opened.read(SAMPLED_BYTES))))
        except OSError:
            continue  # Reported when the pages are read.
    return {address for address in addresses if not address.startswith("/_showround/")}


def find_root(site: str) -> Path:
    root = Path(site).expanduser()
    if root.is_file():
        raise ShowroundError(f"{site} is a file; give the folder that holds the site, such as {root.parent}.")
    if not root.is_dir():
        raise GoneError(
            f"There is no folder {site}; give the folder of your built site, or its address starting with https://."
        )
    if not os.access(root, os.R_OK | os.X_OK):
        raise ShowroundError(f"The folder {site} may not be read; give this user permission to read it.")
    return root.resolve()


def check_is_built(folder: Folder, site: str) -> None:
    pages = folder.page_names()
    top_pages = [name for name in pages if "/" not in name]
    is_template = _home_is_template(folder)
    if is_template or not top_pages:
        _refuse_known_source(folder, site)
    if is_template:
        raise ShowroundError(f"The home page in {site} is a template; build the site and give the folder it builds to.")
    if not pages and any(folder.root.glob("*.php")):
        raise ShowroundError(f"{site} holds PHP and no HTML; run the site and give its address instead of the folder.")
    if not pages:
        raise GoneError(f"There are no HTML pages in {site}; give the folder of your built site, or its address.")


def _home_is_template(folder: Folder) -> bool:
    home = next(filter(None, map(folder.file, INDEX_NAMES)), None)
    if home is None or not os.access(home, os.R_OK):
        return False
    with home.open("rb") as opened:
        markup = opened.read(20_000)
    return bool(UNBUILT.search(markup) or (SOURCE_ENTRY.search(markup) and any(folder.root.glob("vite.config.*"))))


def _refuse_known_source(folder: Folder, site: str) -> None:
    for pattern, generator, command, output in GENERATORS:
        if not any(folder.root.glob(pattern)):
            continue
        built = next((name for name in (output, *BUILD_FOLDERS) if folder.find(f"/{name}/")), None)
        cure = f"give {Path(site, built)} instead" if built else f"run `{command}`, then give {Path(site, output)}"
        raise ShowroundError(f"{site} holds the source of a {generator} site, not its built pages; {cure}.")
