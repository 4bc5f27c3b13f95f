"""Papers as they are printed: PDF, plain text, Markdown and DOCX, whose structure has to be worked out."""
