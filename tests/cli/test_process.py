import gc
import resource

import pytest

from showround.cli import OPEN_FILES, allow_many_connections, gc_paused


def test_a_shells_small_limit_on_open_files_is_raised():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        allow_many_connections()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] in (OPEN_FILES, hard)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_lasting_objects_are_not_left_for_the_next_collection():
    if gc.get_freeze_count():
        pytest.skip("this Python starts with frozen objects")
    with gc_paused():
        assert not gc.isenabled()
        made = [[]]
    assert gc.isenabled()
    assert any(each is made for each in gc.get_objects(generation=2))


def test_a_programs_own_settings_are_kept():
    gc.disable()
    gc.freeze()
    try:
        with gc_paused():
            pass
        assert gc.get_freeze_count()
        assert not gc.isenabled()
    finally:
        gc.unfreeze()
        gc.enable()
