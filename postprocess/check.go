package postprocess

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Check finds the mistakes in consumers that need no database: above all, writers that would answer or undo each
// other for ever.
func Check(consumers []spec.Consumer, jobs []spec.Job) error {
	flows := make([]flow, len(consumers))
	for i, consumer := range consumers {
		if err := checkAlone(consumer, consumers[:i], namesOf(consumers)); err != nil {
			return err
		}
		flows[i] = flowOf(consumer)
		if err := cmp.Or(checkAgainstJobs(flows[i], jobs), checkRivals(flows[i], flows[:i])); err != nil {
			return err
		}
	}
	return checkCycles(flows)
}

// checkResolved is Check with the tables' true names, so that two spellings of one table do not hide a cycle.
func checkResolved(ctx context.Context, tx pgx.Tx, consumers []spec.Consumer) (err error) {
	resolve := func(table string, place spec.Place) string {
		_, name, _, findErr := catalog.Find(ctx, tx, table)
		if findErr != nil && err == nil {
			err = place.Usagef("%v", findErr)
		}
		return name.String()
	}
	resolved := slices.Clone(consumers)
	for i, consumer := range consumers {
		resolved[i].Table = resolve(consumer.Table, consumer.Place)
		if consumer.Derive != nil && consumer.Derive.Into != "" {
			resolved[i].Derive = new(*consumer.Derive)
			resolved[i].Derive.Into = resolve(consumer.Derive.Into, consumer.Place)
		}
	}
	return cmp.Or(err, Check(resolved, nil))
}

func checkAlone(consumer spec.Consumer, earlier []spec.Consumer, all []string) error {
	handlers := 0
	for _, isSet := range []bool{consumer.Derive != nil, consumer.SQL != "", consumer.Webhook != nil} {
		if isSet {
			handlers++
		}
	}
	var problem string
	switch derive := consumer.Derive; {
	case consumer.Name == "" || consumer.Table == "":
		problem = "it needs a name and a table"
	case slices.Contains(namesOf(earlier), consumer.Name):
		problem = "another has the same name"
	case slices.Contains(all, consumer.RenamedFrom):
		problem = "renamed_from names a consumer that is still there"
	case handlers > 1:
		problem = "it takes only one of derive, sql and webhook"
	case consumer.Webhook != nil:
		if _, err := signingKey(consumer.Webhook.Secret); err != nil {
			problem = err.Error()
		}
	case derive == nil:
	case len(derive.Columns) == 0:
		problem = "derive needs at least one rule in columns"
	case consumer.EveryChange:
		problem = "derive reads each row as it is now, so every_change would have no effect"
	case derive.Into == "" && len(derive.Key) > 0:
		problem = "key names columns of the table in into, and there is none"
	case plainName(derive.Into) == plainName(consumer.Table):
		problem = "into is its own table; leave it out to fill other columns of the changed row"
	}
	if problem != "" {
		return consumer.Place.Usagef("consumer %q: %s", consumer.Name, problem)
	}
	return nil
}

// plainName folds the spellings of a table's name that need no catalog to tell apart.
func plainName(table string) string {
	parts := regexp.MustCompile(`"(?:[^"]|"")*"|[^."\s]+`).FindAllString(table, -1)
	for i, part := range parts {
		if parts[i] = strings.Trim(part, `"`); parts[i] == part {
			parts[i] = strings.ToLower(part)
		}
	}
	return strings.TrimPrefix(strings.Join(parts, "."), "public.")
}

// shared returns a name that both lists have, or "".
func shared(a, b []string) string {
	for _, name := range a {
		if len(names.Match(name, b)) > 0 {
			return name
		}
	}
	return ""
}

func columnsOf(all []spec.Rule) []string {
	columns := make([]string, len(all))
	for i, rule := range all {
		columns[i] = rule.Column
	}
	return columns
}

// checkAgainstJobs refuses a rule that overwrites what a job loads.
func checkAgainstJobs(f flow, jobs []spec.Job) error {
	derive := f.consumer.Derive
	for _, job := range jobs {
		for _, load := range job.Loads {
			if derive == nil || plainName(load.Table) != f.writes[0].table || load.Mode == spec.Insert {
				continue
			}
			if derive.Into != "" && load.Mode == spec.Mirror && load.Where == "" {
				return f.consumer.Place.Usagef("consumer %q derives the rows of %s, which job %q mirrors, so the two would undo each other for ever",
					f.consumer.Name, derive.Into, job.Name)
			}
			for _, rule := range derive.Columns {
				if loads(load, rule, derive) {
					return rule.Place.Usagef("consumer %q would overwrite column %q, which job %q loads, so the two would undo each other for ever; "+
						"derive into another column, or move the rule into the job", f.consumer.Name, rule.Column, job.Name)
				}
			}
		}
	}
	return nil
}

// Derived lists the columns that consumers would overwrite if a load's source had them. Check cannot see a file's
// header, so this goes into the load, to be checked as it runs.
func Derived(consumers []spec.Consumer, load spec.Load) (derived []spec.DerivedColumn) {
	for _, consumer := range consumers {
		if consumer.Derive == nil || load.Mode == spec.Insert || plainName(load.Table) != plainName(cmp.Or(consumer.Derive.Into, consumer.Table)) {
			continue
		}
		for _, rule := range consumer.Derive.Columns {
			if rule.Write != spec.WriteOnInsert && shared([]string{rule.Column}, consumer.Derive.Key) == "" {
				derived = append(derived, spec.DerivedColumn{Column: rule.Column, Consumer: consumer.Name})
			}
		}
	}
	return derived
}

// loads reports whether a load fills the column of a derive rule, as far as the config shows.
func loads(load spec.Load, rule spec.Rule, derive *spec.Derive) bool {
	column := []string{rule.Column}
	if derive.Into != "" && shared(column, slices.Concat(load.Key, derive.Key)) != "" {
		return false
	}
	for _, loading := range load.Columns {
		if shared(column, []string{loading.Column}) != "" {
			return loading.Write != spec.WriteOnInsert
		}
	}
	switch {
	case load.From.IsOwnRows() || shared(column, load.Ignore) != "":
		return false
	case len(load.Fields) > 0:
		return shared(column, load.Fields) != ""
	}
	// The header is not known, but a column that is cleaned in place must get its values from somewhere.
	return derive.Into == "" && shared(column, rules.Reads(spec.Load{Columns: []spec.Rule{rule}}, "")) != ""
}

// checkRivals refuses two consumers that derive the same thing.
func checkRivals(f flow, earlier []flow) error {
	for _, other := range earlier {
		ours, theirs := f.consumer.Derive, other.consumer.Derive
		if ours == nil || theirs == nil || f.writes[0].table != other.writes[0].table {
			continue
		}
		if ours.Into != "" && theirs.Into != "" {
			if f.table != other.table && !differByConstant(ours.Columns, theirs.Columns) {
				return f.consumer.Place.Usagef("consumers %q and %q would delete each other's rows in %s; give its key a column "+
					"that each fills with a value of its own", other.consumer.Name, f.consumer.Name, ours.Into)
			}
		} else if column := shared(columnsOf(ours.Columns), columnsOf(theirs.Columns)); column != "" {
			return f.consumer.Place.Usagef("consumers %q and %q both fill column %q", other.consumer.Name, f.consumer.Name, column)
		}
	}
	return nil
}

func differByConstant(ours, theirs []spec.Rule) bool {
	return slices.ContainsFunc(ours, func(a spec.Rule) bool {
		return slices.ContainsFunc(theirs, func(b spec.Rule) bool {
			return a.Column == b.Column && a.Value != nil && b.Value != nil && *a.Value != *b.Value
		})
	})
}
