from mizeh_core.sources.word.reader import read_word
from tests.mizeh_core.sources.files import zipped

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def link(kind, target):
    return f'<Relationships><Relationship Type="a/{kind}" Target="{target}"/></Relationships>'


def test_clauses_are_numbered_as_word_shows_them():
    forms = [("decimal", "%1."), ("decimal", "%1.%2"), ("hebrew1", "(%3)"), ("lowerRoman", "%4)"), ("bullet", "o")]
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (form, label) in enumerate(forms)
    )
    scheme = '<w:abstractNumId w:val="0"/>'
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    lists = f'<w:num w:numId="1">{scheme}</w:num><w:num w:numId="2">{scheme}{restart}</w:num>'
    clauses = [
        (1, 0, "1. x"),
        (1, 1, "1.1 x"),
        (1, 2, "(א) x"),
        (1, 2, "(ב) x"),
        (1, 3, "i) x"),
        (1, 4, "x"),
        (0, 0, "x"),
        (1, 0, "2. x"),
        (1, 1, "2.1 x"),
        (2, 0, "7. x"),
        (2, 0, "8. x"),
    ]
    body = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr></w:pPr>'
        "<w:r><w:t>x</w:t></w:r></w:p>"
        for number, depth, _ in clauses
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>{lists}'
    members = {
        "_rels/.rels": link("officeDocument", "/word/main.xml"),
        "word/_rels/main.xml.rels": link("numbering", "numbering.xml"),
        "word/main.xml": f"<w:document {WORD}>{body}</w:document>",
        "word/numbering.xml": f"<w:numbering {WORD}>{numbering}</w:numbering>",
    }
    assert read_word(zipped(members)).text.strip().split("\n") == [shown for _, _, shown in clauses]
