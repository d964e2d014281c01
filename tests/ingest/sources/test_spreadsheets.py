import io
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook

from showround.errors import ShowroundError
from showround.ingest.sources.number_formats import shown
from showround.ingest.sources.source import Fact
from showround.ingest.sources.spreadsheets import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, spreadsheet_facts


def of_csv(text):
    return list(spreadsheet_facts(text.encode(), ".csv"))


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'Dish,Price\nSoup,"6,50"\nTea,2',
        "\ufeffDish;Price\r\nSoup;6,50\r\n;\r\nTea;2\r\n",
        "sep=|\nDish|Price\nSoup|6,50\nDish|Price\nTea|2",
        "\tDish\t Price \t\n\tSoup\t6,50\t\n\tTea\t2\t",
        "Price;Dish\n6,50;Soup\n2;Tea",
    ],
)
def test_a_row_is_a_fact_however_the_file_was_saved(text):
    assert of_csv(text) == [Fact("Soup", "Price: 6,50"), Fact("Tea", "Price: 2")]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Soup,6.50\nTea,2", [Fact("Soup", "6.50"), Fact("Tea", "2")]),
        ("SKU,Kind\nA-101,Kayak\nA-102,Canoe", [Fact("Kayak", "SKU: A-101"), Fact("Canoe", "SKU: A-102")]),
        (",2026,2027\nAdult,10,12", [Fact("Adult", "2026: 10\n2027: 12")]),
        ("Dish,Price,Size\n,$,-\nTea,2,Pot", [Fact("Tea", "Price, $: 2\nSize: Pot")]),
        ("Dish,Price,\n,Cup,Pot\nTea,2,3", [Fact("Tea", "Price, Cup: 2\nPot: 3")]),
        ("Dish,Price\nCrab,Ask us\nTea,2", [Fact("Crab", "Price: Ask us"), Fact("Tea", "Price: 2")]),
        ("Room,Beds\n101,2", [Fact("Room 101", "Beds: 2")]),
        (
            "Menu\nUpdated,3 May\n\nDish,Size,Price\nTea,Pot,2",
            [Fact("Menu", "Updated 3 May"), Fact("Tea", "Size: Pot\nPrice: 2", headings=("Menu",))],
        ),
        (
            "Dish,Price\nHot,\nTea,2\nCold,\nCola,3\nPrices include tax.,",
            [
                Fact("Tea", "Price: 2", headings=("Hot",)),
                Fact("Cola", "Price: 3", headings=("Cold",)),
                Fact("", "Prices include tax."),
            ],
        ),
        ("Dish,Price\nTea,2\nWater,\nCola,3", [Fact("Tea", "Price: 2"), Fact("", "Water"), Fact("Cola", "Price: 3")]),
        (
            "Category,Dish,Price\nHot,Tea,2\n,Cocoa,3",
            [Fact("Tea", "Category: Hot\nPrice: 2"), Fact("Cocoa", "Category: Hot\nPrice: 3")],
        ),
        (
            "Dish,Price,\nTea,2,\n\nWine,Glass,Bottle\nRioja,6,22",
            [Fact("Tea", "Price: 2"), Fact("Rioja", "Glass: 6\nBottle: 22")],
        ),
    ],
)
def test_headers_titles_and_groups_are_found(text, facts):
    assert of_csv(text) == facts


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1200, "General", "1200"),
        (1250.5, '"$"#,##0.00', "$1,250.50"),
        (2.675, "0.00", "2.68"),
        (1250.5, r"#,##0.00\ [$€-407]", "1.250,50 €"),
        (6.5, r'_-"£"* #,##0.00_-;\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£ 6.50"),
        (0, r'_-"£"* #,##0.00_-;\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£ -"),
        (-5, "0.00;[Red](0.00)", "(5.00)"),
        (0, '0.00;;"Free"', "Free"),
        (0.125, "0.0%", "12.5%"),
        (45, '0" min"', "45 min"),
        (1234, "00000", "01234"),
        (5551234567, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(555) 123-4567"),
        (1.5, "# ?/?", "1 1/2"),
        (12000, '0,"k"', "12k"),
        (9, ";;;", ""),
        ("cost", ";;;", ""),
        (date(2027, 5, 3), "mm-dd-yy", "2027-05-03"),
        (date(2027, 5, 3), "dd/mm/yyyy", "03/05/2027"),
        (date(2027, 5, 3), r"[$-407]dddd, d\. mmmm yyyy;@", "Montag, 3. Mai 2027"),
        (datetime.combine(date(2027, 5, 3), time(18, 5)), "d-mmm h:mm AM/PM", "3-May 6:05 PM"),
        (time(9, 30), "hh:mm", "09:30"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    ],
)
def test_a_value_reads_as_its_cell_shows_it(value, number_format, text):
    assert " ".join(shown(value, number_format).split()) == text


def test_hidden_sheets_rows_and_columns_stay_private():
    book = workbook(["Dish", "Cost", "Margin", "Price"], ["Tea", 0.2, "=D2-B2", 2], ["Staff meal", 1, 0, 1])
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.active.row_dimensions[3].hidden = True
    book.active["D2"].number_format = '"$"0.00'
    for name, state in (("Wages", "hidden"), ("Keys", "veryHidden"), ("Rooms", "visible")):
        sheet = book.create_sheet(name)
        sheet.sheet_state = state
        sheet.append(["Name", "Rate"])
        sheet.append(["Attic", 80])
    assert spreadsheet_facts(saved(book), ".xlsx") == (
        Fact("Tea", "Price: $2.00"),
        Fact("Attic", "Rate: 80", headings=("Rooms",)),
    )


def test_a_merged_cell_counts_for_all_that_it_spans():
    book = workbook(["Menu"], ["Dish", "Price"], [None, "Small", "Large"], ["Tea", 2, 3], ["Cocoa", None, 4])
    for cells in ("A1:C1", "A2:A3", "B2:C2", "B4:B5"):
        book.active.merge_cells(cells)
    assert spreadsheet_facts(saved(book), ".xlsx")[1] == Fact(
        "Cocoa", "Price, Small: 2\nPrice, Large: 4", headings=("Menu",)
    )


def packed_zeros():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MAX_UNPACKED_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("suffix", "make", "reason"),
    [
        (".csv", lambda: "Dish,Price\nCafé,2".encode("cp1252"), "line 2 is not UTF-8"),
        (".csv", lambda: b"Dish,Price\nTea,2\nSoup,6,50\nCola,3", "line 3 has more cells"),
        (".csv", lambda: b'Dish,Price\n"Tea,2\nCola,3', "line 2 .* quotation mark"),
        (".csv", lambda: b"<!DOCTYPE html><p>Not found", "not CSV"),
        (".csv", lambda: b"Tea,2\n" * (MAX_ROWS + 1), "5,000 rows"),
        (".csv", lambda: b"a," * (MAX_COLUMNS + 1), "100 columns"),
        (".csv", lambda: b",,\n", "no visible rows"),
        (".xlsx", lambda: b"Dish,Price", "not an XLSX"),
        (".xlsx", packed_zeros, "unpacks to more"),
        (".xlsx", lambda: saved(workbook(["Dish", "Price"], ["Tea", "=1+1"])), "Sheet!B2 has no saved result"),
    ],
)
def test_an_unreadable_spreadsheet_says_why(suffix, make, reason):
    with pytest.raises(ShowroundError, match=reason):
        spreadsheet_facts(make(), suffix)
