package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// formatCases sync the same change from each format, beside our own time for the clean CSV.
func formatCases() []Case {
	saved := addresses.then("formats", resave("address", script("formats/untidy.sql", ""), saveAs("jsonl"), saveAs("parquet")), saveGzip, saveDBF)
	// A sheet has room for a million rows.
	workbook := &State{Name: "xlsx", Rows: 100_000, Prepare: steps(addresses.Prepare, resave("address", saveAs("xlsx")))}
	from := func(name, file string) Case { return besideCSV("formats/"+name, saved, mirror("address", file), 1/1.5) }
	untidy := mirror("address", "untidy.csv")
	untidy.Encoding = "windows-1251"
	xlsx := besideCSV("formats/xlsx", workbook, mirror("address", "v2.xlsx"), 0)
	xlsx.MaxMB = func(int) int { return 500 }
	return []Case{
		besideCSV("formats/untidy", saved, untidy, 1/1.4),
		from("jsonl", "v2.jsonl"), from("parquet", "v2.parquet"), from("dbf", "v2.dbf"), from("gzip", "v2.csv.gz"), xlsx,
	}
}

func besideCSV(name string, state *State, load spec.Load, target float64) Case {
	return Case{
		Name: name, About: "1% of the rows differ, in " + load.From.Path, State: state, Compare: []string{"TABLE " + load.Table}, MaxMB: syncMemory,
		Baselines: []Baseline{{Name: "clean CSV", Run: mirroring(load.Table, "v2.csv").command, Target: target}},
		Ours:      syncing(load, spec.Options{}),
	}
}

// resave runs steps that write the table image, which holds v2.csv meanwhile, in other formats.
func resave(table string, saves ...Step) Step {
	return steps(statements("CREATE UNLOGGED TABLE image (LIKE "+table+")", `\copy image FROM v2.csv CSV HEADER`),
		steps(saves...), statements("DROP TABLE image"))
}

func saveAs(format string) Step { return pgdifflog("export", "image", "-o", "v2."+format, "--force") }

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
