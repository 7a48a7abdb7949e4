"""PDFs, which store drawn letters and not text."""
