"""`showround index`."""

from typing import Annotated

from typer import Option

from showround.cli.options import Config, Data, Site, settings_for
from showround.cli.terminal import counted
from showround.errors import ShowroundError

Force = Annotated[
    bool, Option("--force", help="Take the site as it is now, even if most pages are gone or some are refused.")
]


def index(site: Site, config: Config = None, data: Data = None, force: Force = False) -> None:
    """Read a site and save its whole index, so that the next start is quick and needs no network."""
    from showround.indexer import Indexer
    from showround.search.encoders import missing_model
    from showround.server import data_folder

    settings = settings_for(site, config)
    folder = data_folder.data_folder(site, data)
    indexer = Indexer(site, settings, folder)
    data_folder.create(folder)
    indexer.load(progress=True, afresh=True, force=force)
    # A server makes do without these. An image that is being built must not.
    if failures := indexer.source_files.failures:
        raise ShowroundError(
            f"The index is not whole without {counted(len(failures), 'file')} of sources.files, named above."
        )
    _ = indexer.index.encoders.judge  # Converted now, which a small host may lack the memory to do while it serves.
    if missing := missing_model(settings.search, indexer.index.encoders):
        raise ShowroundError(
            f'The index is not whole without the {missing}: fetch it, or set it to "none" in [search].'
        )
    indexer.read_live_sources()
    indexer.index.fill_vectors()
    if failure := indexer.save_failure:
        raise ShowroundError(f"{failure}: make room there, or check its permissions.")
    if stale := indexer.reading.stale:
        raise ShowroundError(f"The index is saved, but is not current. {stale} To forget it now, add --force.")
    saved = indexer.index.site
    print(f"Saved the index of {counted(len(saved.pages), 'page')} and {counted(len(saved.items), 'item')}.")
