"""Documents of each kind, made on the spot."""

import io
import zipfile
from email.message import EmailMessage

import docx


def pdf(*lines, turn="1 0 0 1 0 0", annotations=()):
    """Each line is drawn as given, from left to right. A PDF with no lines is a scan."""
    letters = sorted(set("".join(lines)))
    codes = {letter: f"{number:02X}" for number, letter in enumerate(letters, 65)}
    pairs = " ".join(f"<{code}> <{ord(letter):04X}>" for letter, code in codes.items())
    space = "1 begincodespacerange <00> <FF> endcodespacerange"
    names = f"begincmap {space} {len(codes)} beginbfchar {pairs} endbfchar endcmap"
    drawing = " ".join(
        f"BT /F 12 Tf 50 {700 - 20 * row} Td <{''.join(map(codes.get, line))}> Tj ET" for row, line in enumerate(lines)
    )
    drawing = f"{turn} cm {drawing}"
    fields = " ".join(f"{number} 0 R" for number, _ in enumerate(annotations, 8))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [{fields}] >> >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R "
        f"/Annots [{fields}] /Resources << /Font << /F 5 0 R >> >> >>",
        f"<< /Length {len(drawing)} >> stream\n{drawing}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /ToUnicode 6 0 R >>",
        f"<< /Length {len(names)} >> stream\n{names}\nendstream",
        "<< /CreationDate (D:20240305120000) >>",
        *(f"<< /Type /Annot {annotation} >>" for annotation in annotations),
    ]
    body = "".join(f"{number} 0 obj {content} endobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer << /Root 1 0 R /Info 7 0 R >>\n%%EOF".encode()


def word(text, cell):
    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.add_table(1, 1).cell(0, 0).text = cell
    document.save(saved)
    return saved.getvalue()


def mail(text, attached):
    message = EmailMessage()
    message["From"], message["Subject"] = "Lena Roth <lena@mail.test>", "Keys"
    message["Date"] = "Tue, 05 Mar 2024 10:00:00 +0000"
    message.set_content(text)
    message.add_attachment(attached, filename="note.txt")
    return message.as_bytes()


def zipped(members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, content in members.items():
            bundle.writestr(name, content)
    return saved.getvalue()
