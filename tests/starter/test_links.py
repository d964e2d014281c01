import pytest

from showround.starter.resume import download_link, image_link, link, local_file

ID = "1AbC-dEf_GhIjKlMnOpQrStUvWxYz0123"


@pytest.mark.parametrize(
    "shared",
    [
        f"https://drive.google.com/file/d/{ID}/view?usp=sharing",
        f"https://drive.google.com/file/d/{ID}/view?usp=drive_link",
        f"https://drive.google.com/file/d/{ID}/preview",
        f"https://drive.google.com/file/u/1/d/{ID}/edit",
        f"https://drive.google.com/a/example.com/file/d/{ID}/view",
        f"drive.google.com/file/d/{ID}",
        f"https://drive.google.com/open?id={ID}&usp=drive_fs",
        f"https://drive.google.com/uc?export=view&id={ID}",
        f"https://drive.google.com/u/0/uc?id={ID}&export=download",
        f"https://drive.google.com/thumbnail?id={ID}&sz=w200",
        f"http://docs.google.com/uc?id={ID}",
        f"https://drive.usercontent.google.com/download?id={ID}&authuser=0",
    ],
)
def test_a_drive_share_link_becomes_a_direct_one(shared):
    assert image_link(shared) == f"https://drive.google.com/thumbnail?id={ID}&sz=w1600"
    assert download_link(shared) == f"https://drive.google.com/uc?export=download&id={ID}"


def test_a_resource_key_is_kept():
    shared = f"https://drive.google.com/file/d/{ID}/view?usp=sharing&resourcekey=0-k3y"
    assert "resourcekey=0-k3y" in image_link(shared)
    assert "resourcekey=0-k3y" in download_link(shared)


def test_a_google_document_downloads_as_a_pdf():
    document = f"https://docs.google.com/document/d/{ID}"
    assert download_link(f"{document}/edit?tab=t.0") == f"{document}/export?format=pdf"


def test_a_drive_folder_is_no_picture():
    with pytest.raises(ValueError, match="folder"):
        image_link(f"https://drive.google.com/drive/u/0/folders/{ID}?usp=sharing")


@pytest.mark.parametrize(
    "address",
    [
        f"https://drive.google.com.example.com/file/d/{ID}/view",
        f"https://example.com/?from=drive.google.com/file/d/{ID}",
        f"https://docs.google.com/document/d/e/2PACX-{ID}/pub",
    ],
)
def test_other_addresses_stay_as_they_are(address):
    assert image_link(address) == download_link(address) == address


@pytest.mark.parametrize(
    ("typed", "address", "file"),
    [
        ("example.com", "https://example.com", None),
        ("www.example.com:8080/me", "https://www.example.com:8080/me", None),
        ("//example.com/me.jpg", "https://example.com/me.jpg", None),
        ("mailto:me@example.com", "mailto:me@example.com", None),
        ("cv.pdf", "cv.pdf", "cv.pdf"),
        ("/photos/me.JPG", "photos/me.JPG", "photos/me.JPG"),
        ("photos\\café 1.jpg", "photos/caf%C3%A9%201.jpg", "photos/café 1.jpg"),
        ("java\tscript:alert(1)", "java%09script%3Aalert%281%29", "java\tscript:alert(1)"),
    ],
)
def test_an_address_works_as_people_type_it(typed, address, file):
    assert (link(typed), local_file(link(typed))) == (address, file)


@pytest.mark.parametrize("typed", ["javascript:alert(1)", "JaVaScRiPt:1/alert(1)", "data:text/html,x", "C:\\me.jpg"])
def test_an_address_that_is_no_web_page_or_file_is_refused(typed):
    with pytest.raises(ValueError, match="web address"):
        link(typed)
