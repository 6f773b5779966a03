"""What raters fill in: a page that needs only a browser, or a table for a spreadsheet."""
