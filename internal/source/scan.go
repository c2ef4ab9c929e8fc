package source

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/source/dbf"
	"github.com/pgdifflog/pgdifflog/internal/source/delimited"
	"github.com/pgdifflog/pgdifflog/internal/source/jsonl"
	"github.com/pgdifflog/pgdifflog/internal/source/parquet"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/internal/source/xlsx"
	"github.com/pgdifflog/pgdifflog/spec"
)

// request is what Open was asked for.
type request struct {
	reading spec.Reading
	wanted  []string
	// members are the JSON members known so far.
	members []string
}

// scan is one pass over one part.
type scan struct {
	raw.Scanner
	*content
	// lines is the Scanner without the lines that are no rows, which skipped counts.
	lines     raw.Scanner
	skipped   Skips
	isRejects bool
}

func (s *scan) isJSON() bool {
	_, ok := s.Scanner.(*jsonl.Scanner)
	return ok
}

// openScan returns a scan that must be closed, even with an error.
func openScan(p *part, v view, req request) (s *scan, err error) {
	s = &scan{content: newContent(p, v)}
	if p.isQuery {
		s.Scanner, err = delimited.OpenCopy(s.in)
		s.lines = s.Scanner
		return s, err
	}
	if err = s.unpack(req.reading); err != nil {
		return s, err
	}
	req.reading.Format = s.format(req.reading)
	if s.isRejects = isRejects(s.start()); s.isRejects {
		req = rejectsRequest(req, s.start())
	}
	if s.Scanner, err = s.openFormat(req); err != nil {
		return s, err
	}
	s.lines = skipRepeats(s.Scanner, req.reading, &s.skipped.Headers)
	s.mindTotals(req.reading, func() (*scan, error) {
		req.reading.Totals = loadTotals
		return openScan(p, p.view(v.canceled, nil), req)
	})
	return s, nil
}

func (c *content) openFormat(req request) (raw.Scanner, error) {
	if c.startsWith("\xd0\xcf\x11\xe0") {
		return nil, errors.New("is an old .xls workbook, or has a password; save it as a plain .xlsx or as CSV")
	}
	if req.reading.SkipLines > 0 && !slices.Contains([]string{"csv", "tsv", "xlsx"}, req.reading.Format) {
		return nil, spec.Usagef("skip_lines is for delimited text and xlsx, and %s is %s", c.name, req.reading.Format)
	}
	switch req.reading.Format {
	case "dbf":
		return dbf.Open(c.in, req.reading, c.beside)
	case "xlsx", "parquet":
		file, err := c.file()
		if err != nil {
			return nil, err
		}
		if req.reading.Format == "parquet" {
			return parquet.Open(file)
		}
		return xlsx.Open(file, req.reading, req.wanted, c.ahead)
	}
	text, err := c.text(req.reading.Encoding)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(req.reading.Format, "json") {
		return jsonl.Open(text, req.members)
	}
	return delimited.Open(text, req.reading, req.wanted)
}

func (c *content) text(encoding string) (io.Reader, error) {
	from, err := raw.Encoding(encoding)
	if err != nil {
		return nil, err
	}
	return raw.Decode(c.in, from, c.start())
}
