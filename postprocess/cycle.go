package postprocess

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// flow is what a consumer answers to, and what it writes in answer.
type flow struct {
	consumer spec.Consumer
	table    string
	// reads lists the columns whose updates make it write. nil means all.
	reads  []string
	writes []write
}

type write struct {
	table string
	// columns is nil where whole rows come and go.
	columns []string
}

func flowOf(consumer spec.Consumer) flow {
	f := flow{consumer: consumer, table: plainName(consumer.Table), reads: consumer.WhenChanged}
	switch derive := consumer.Derive; {
	case derive == nil:
		f.writes = writesIn(consumer.SQL)
	case derive.Into != "":
		f.writes = []write{{table: plainName(derive.Into)}}
	default:
		f.writes = []write{{table: f.table, columns: columnsOf(derive.Columns)}}
		if len(f.reads) == 0 {
			f.reads = append([]string{}, rules.Reads(spec.Load{Columns: derive.Columns}, f.table)...)
		}
	}
	return f
}

// writesIn finds the tables that SQL names as its targets. It cannot see what functions and triggers write.
func writesIn(statements string) (writes []write) {
	if statements == "" {
		return nil
	}
	const name = `(?:"[^"]+"|[\pL_][\pL\pN_$]*)`
	statements = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'`).ReplaceAllString(statements, " ")
	targets := regexp.MustCompile(`(?i)\b(insert\s+into|merge\s+into|delete\s+from|update)\s+(?:only\s+)?(` + name + `(?:\.` + name + `)?)`)
	assigned := []string{}
	for _, match := range regexp.MustCompile(`(?i)(?:\bset\s|,)\s*(`+name+`)\s*=`).FindAllStringSubmatch(statements, -1) {
		assigned = append(assigned, plainName(match[1]))
	}
	for _, match := range targets.FindAllStringSubmatch(statements, -1) {
		target := write{table: plainName(match[2])}
		if strings.EqualFold(match[1], "update") {
			target.columns = assigned
		}
		writes = append(writes, target)
	}
	return writes
}

// feeds reports whether f's writes can make other write. A consumer never gets its own.
func (f flow) feeds(other flow) bool {
	return f.consumer.Name != other.consumer.Name && slices.ContainsFunc(f.writes, func(w write) bool {
		return w.table == other.table && (w.columns == nil || other.reads == nil || shared(w.columns, other.reads) != "")
	})
}

func checkCycles(flows []flow) error {
	cleared := map[string]bool{}
	var visit func(f flow, path []string) error
	visit = func(f flow, path []string) error {
		name := f.consumer.Name
		if at := slices.Index(path, name); at >= 0 {
			return f.consumer.Place.Usagef("the consumers make a cycle, each writing what the next reads: %s -> %s; "+
				"drop one, or narrow one with when_changed", strings.Join(path[at:], " -> "), name)
		}
		for _, next := range flows {
			if !cleared[next.consumer.Name] && f.feeds(next) {
				if err := visit(next, append(path, name)); err != nil {
					return err
				}
			}
		}
		cleared[name] = true
		return nil
	}
	for _, f := range flows {
		if err := visit(f, nil); err != nil {
			return err
		}
	}
	return nil
}
