package spec

// Reading says how to read a file. Each option settles something that the file and the table leave open.
type Reading struct {
	// Format is csv, tsv, jsonl, json, xlsx, dbf or parquet. By default the extension chooses.
	Format string
	// Delimiter separates fields. By default it is the one under which the header names the table's columns.
	Delimiter string
	// Quote encloses fields. The default is a double quote.
	Quote string
	// Escape precedes a quote inside a quoted field. The default is the quote itself.
	Escape string
	// NullValues are texts that mean NULL. By default only an empty field does, as NA is also Namibia.
	NullValues []string
	// Encoding defaults to UTF-8, or what a byte-order mark or a DBF header names.
	Encoding string
	// Fields names the fields of a file that has no header.
	Fields []string
	// SkipLines is how many lines at the top of text or a sheet are titles. By default those above the header are,
	// unless they look like values.
	SkipLines int
	// Totals is "skip" or "load", for the lines of text or a sheet that have a label such as Total and only amounts
	// beside it. By default a file that ends with one is an error, unless the line is like the others.
	Totals string
	// Sheet picks a workbook's sheet. The default is the one whose header fits the table.
	Sheet string
	// Member picks a file inside a zip archive.
	Member string
	// DateFormat, such as DD/MM/YYYY, settles dates that a column's values leave ambiguous.
	DateFormat string
	// Decimal, "." or ",", settles numbers that a column's values leave ambiguous.
	Decimal string
	// Timezone is the zone of times that have no offset. The default is the database's own.
	Timezone string
}
