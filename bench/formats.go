package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
)

// formatCases sync the same change from each format, beside our own time for the clean CSV.
func formatCases() []Case {
	export := func(file string) Step { return pgdifflog("export", "image", "-o", file, "--force") }
	image := statements("CREATE TABLE image (LIKE address)", `\copy image FROM v2.csv CSV HEADER`)
	saved := &State{Name: "formats", From: addresses, Prepare: steps(
		image, script("formats/untidy.sql", ""), export("v2.jsonl"), export("v2.parquet"), export("v2.xlsx"),
		saveGzip, saveDBF, statements("DROP TABLE image"),
	)}
	sync := func(file string, options ...string) Step {
		return pgdifflog(append([]string{"sync", "address", file, "--mode", "mirror"}, options...)...)
	}
	within := func(name string, factor float64, ours Step) Case {
		return Case{
			Name: "formats/" + name, About: "1% of the rows differ", State: saved, Runs: 5, Compare: []string{"TABLE address"},
			Baselines: []Side{{Name: "clean CSV", Run: sync("v2.csv"), Target: factor}}, Ours: Side{Run: ours}, MaxMB: syncMemory,
		}
	}
	xlsx := within("xlsx", 0, sync("v2.xlsx"))
	xlsx.Rows, xlsx.Runs, xlsx.MaxMB = 500_000, 3, func(int) int { return 500 }
	return []Case{
		within("untidy", 1/1.4, sync("untidy.csv", "--encoding", "windows-1251")),
		within("jsonl", 1/1.5, sync("v2.jsonl")),
		within("parquet", 1/1.5, sync("v2.parquet")),
		within("dbf", 1/1.5, sync("v2.dbf")),
		within("gzip", 1/1.5, sync("v2.csv.gz")),
		xlsx,
	}
}

func saveGzip(env *Env) error {
	_, err := env.Run(env.Command("gzip", "--keep", "--force", "v2.csv"))
	return err
}

func saveDBF(env *Env) error {
	text, err := os.ReadFile(filepath.Join(env.Dir, "v2.csv"))
	if err == nil {
		text, err = charmap.Windows1251.NewEncoder().Bytes(text)
	}
	if err != nil {
		return err
	}
	lines, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		return fmt.Errorf("v2.csv: %w", err)
	}
	const windows1251, dateField = 0xC9, 8
	table := sourcetest.DBF{Version: 3, CodePage: windows1251, Fields: []sourcetest.DBFField{
		{Name: "CODE", Kind: 'C', Width: 13}, {Name: "NAME", Kind: 'C', Width: 40}, {Name: "KIND", Kind: 'C', Width: 10},
		{Name: "POSTCODE", Kind: 'C', Width: 6}, {Name: "REGION", Kind: 'N', Width: 3}, {Name: "POPULATION", Kind: 'N', Width: 9},
		{Name: "AREA", Kind: 'N', Width: 13, Decimals: 2}, {Name: "LAT", Kind: 'N', Width: 10, Decimals: 5},
		{Name: "CHANGED", Kind: 'D', Width: 8}, {Name: "ACTIVE", Kind: 'L', Width: 1},
	}}
	var records []string
	for _, values := range lines[1:] {
		values[dateField] = strings.ReplaceAll(values[dateField], "-", "")
		records = append(records, table.Record(values...))
	}
	return os.WriteFile(filepath.Join(env.Dir, "v2.dbf"), []byte(table.File(records...)), 0o600)
}
