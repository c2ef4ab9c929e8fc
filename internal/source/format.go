package source

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Formats lists the choices of spec.Reading.Format.
func Formats() []string { return []string{"csv", "tsv", "jsonl", "json", "xlsx", "dbf", "parquet"} }

// formatOf returns the format that a name's extension chooses, if any.
func formatOf(name string) string {
	switch extension := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); extension {
	case "tab":
		return "tsv"
	case "ndjson":
		return "jsonl"
	case "xlsm":
		return "xlsx"
	case "parq", "pq":
		return "parquet"
	default:
		if slices.Contains(Formats(), extension) {
			return extension
		}
		return ""
	}
}

func checkReading(reading spec.Reading) error {
	switch {
	case reading.Format != "" && formatOf("."+reading.Format) == "":
		return spec.Usagef("unknown format %q%s", reading.Format, names.Suggest(reading.Format, Formats()))
	case reading.Totals != "" && reading.Totals != skipTotals && reading.Totals != loadTotals:
		return spec.Usagef("totals is %s or %s, not %q", skipTotals, loadTotals, reading.Totals)
	case reading.SkipLines < 0:
		return spec.Usagef("skip_lines cannot be negative")
	}
	return nil
}

func (c *content) format(reading spec.Reading) string {
	return cmp.Or(formatOf("."+reading.Format), formatOf(c.path), "csv")
}
