"""What was typed or ticked on a page. It is stored apart from the page's own text."""

import ctypes
from collections.abc import Callable
from typing import Any, NamedTuple

from pypdfium2 import raw

from mizeh_core.language.text import one_line

_TICKED, _UNTICKED = "☑", "☐"
_BOXES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_WRITTEN = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


class Field(NamedTuple):
    value: str
    box: tuple[float, float, float, float]
    """Left, bottom, right and top."""


def filled_fields(page: Any) -> list[Field]:
    fields = []
    for i in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, box = raw.FPDFPage_GetAnnot(page, i), raw.FS_RECTF()
        is_shown = not raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if is_shown and (value := one_line(_value(page.formenv, annotation))):
            raw.FPDFAnnot_GetRect(annotation, box)
            fields.append(Field(value, (box.left, box.bottom, box.right, box.top)))
        raw.FPDFPage_CloseAnnot(annotation)
    return fields


def _value(form: Any, annotation: Any) -> str:
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET:
        return ""
    if not form:
        # Programs that merge PDFs keep the fields and drop the list of them.
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"V")
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation)
    if kind in _BOXES:
        return _TICKED if raw.FPDFAnnot_IsChecked(form, annotation) else _UNTICKED
    return _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation) if kind in _WRITTEN else ""


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0")
