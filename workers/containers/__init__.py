"""The unpack stage: finds the files inside mails, archives and PDFs."""
