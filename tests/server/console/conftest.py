import pytest

from showround.store.tables import metadata
from tests.mailboxes import Mailbox
from tests.owners import at_console
from tests.servers import serving, write_site


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with serving(write_site(tmp_path_factory.mktemp("site"))) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """The cafe, with an empty database."""
    database = shared_server.runtime.stores.database
    database.call(lambda connection: [connection.execute(table.delete()) for table in metadata.sorted_tables])
    return shared_server


@pytest.fixture
def owner(server):
    with at_console(server) as owner:
        yield owner


@pytest.fixture
def mailbox():
    with Mailbox().up() as mailbox:
        yield mailbox


@pytest.fixture
def mailing(mailbox, tmp_path):
    """The cafe, with a mail server."""
    with serving(write_site(tmp_path / "site"), mailbox.config, data=tmp_path / "data") as server:
        yield server


@pytest.fixture
def operator(mailing):
    with at_console(mailing) as operator:
        yield operator
