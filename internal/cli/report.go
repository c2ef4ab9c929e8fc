package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/spec"
)

// report prints the results of a verb and returns what the command should: the verb's error, or exitRejects.
func (a *app) report(err error, results ...spec.Result) error {
	var hasRejects bool
	for _, result := range results {
		if result.Status == "" { // it ended before it began; finish reports that
			continue
		}
		if err := a.printResult(result); err != nil {
			return err
		}
		for _, table := range result.Tables {
			hasRejects = hasRejects || table.Rejected > 0
		}
	}
	if err == nil && hasRejects {
		return exitRejects
	}
	return err
}

func (a *app) printResult(result spec.Result) error {
	if a.wantsJSON() {
		return a.printJSON(forJSON(result))
	}
	if a.isQuiet() {
		return nil
	}
	if result.Status != spec.Failed && result.Status != spec.Skipped {
		for _, table := range result.Tables {
			a.printTableResult(table)
		}
	}
	a.printf("%s", human.Printable(outcome(result, a.databaseName())))
	return nil
}

// forJSON makes empty lists and counts print as such and not as null, so that scripts can range over them.
func forJSON(result spec.Result) spec.Result {
	result.Error = secret.Scrub(result.Error)
	result.Tables = append([]spec.TableResult{}, result.Tables...)
	for i := range result.Tables {
		if result.Tables[i].Columns == nil {
			result.Tables[i].Columns = map[string]int64{}
		}
	}
	return result
}

func outcome(result spec.Result, database string) string {
	var run string
	if result.Run != nil {
		run = fmt.Sprintf(" (run %d)", *result.Run)
	}
	switch result.Status {
	case spec.Applied:
		return fmt.Sprintf("Applied to %s in %s%s.", database, human.Seconds(result.Seconds), run)
	case spec.Planned:
		return fmt.Sprintf("Dry run: nothing changed in %s.", database)
	case spec.Skipped:
		return fmt.Sprintf("Skipped%s: nothing new to load into %s.", run, database)
	case spec.Refused:
		return fmt.Sprintf("Refused%s: nothing changed in %s.", run, database)
	case spec.Partial:
		return fmt.Sprintf("Stopped part-way%s in %s.", run, database)
	case spec.Unknown:
		return fmt.Sprintf("Outcome unknown%s: this may or may not have been applied to %s.", run, database)
	default:
		return fmt.Sprintf("Failed%s: nothing changed in %s.", run, database)
	}
}

// printTableResult prints one table's counts, and its sample rows if it has any.
func (a *app) printTableResult(table spec.TableResult) {
	a.printf("%s: %s", a.paint(bold, human.Printable(table.Table)), counts(table))
	if len(table.Columns) > 0 {
		a.printf("  updated columns: %s", byColumn(table.Columns))
	}
	if len(table.Rounded) > 0 {
		a.printf("  rounded values: %s", byColumn(table.Rounded))
	}
	for i, columns := range table.Phases {
		a.printf("  phase %d: %s", i+1, human.Printable(strings.Join(columns, ", ")))
	}
	for _, sample := range table.Samples {
		a.printDiff("  ", sample)
	}
}

func counts(table spec.TableResult) string {
	if table.Parent {
		return human.Count(table.Inserted) + " inserted as missing parents"
	}
	text := fmt.Sprintf("%s inserted, %s updated, %s deleted, %s unchanged", human.Count(table.Inserted),
		human.Count(table.Updated), human.Count(table.Deleted), human.Count(table.Unchanged))
	if table.Unmatched > 0 {
		text += ", " + human.Count(table.Unmatched) + " unmatched"
	}
	if table.Rejected > 0 {
		text += ", " + human.Count(table.Rejected) + " rejected"
	}
	if table.Duplicates > 0 {
		text += ", " + human.Plural(table.Duplicates, "duplicate")
	}
	return text
}

// byColumn lists counts from the largest down.
func byColumn(counts map[string]int64) string {
	columns := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	for i, column := range columns {
		columns[i] = fmt.Sprintf("%s (%s)", human.Printable(column), human.Count(counts[column]))
	}
	return strings.Join(columns, ", ")
}
