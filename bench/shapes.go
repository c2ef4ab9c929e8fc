package main

import (
	"bufio"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

// shape is a table named item whose files are spelled as other programs spell them, with every field quoted.
type shape struct {
	name, about string
	rows        int
	key, rest   []column
	// before is SQL that the table needs, layout follows its columns, and after is SQL for once it is full.
	before, layout, after string
	timeZone              string
}

// column gives row i a value, or "" for NULL, from a generator that is seeded by the row.
type column struct {
	name, kind string
	value      func(i int, random *rand.Rand) string
}

func shapeCases() (cases []Case) {
	for _, s := range shapes() {
		cases = append(cases, s.changed("shape/"+s.name))
	}
	return cases
}

func (s shape) state() *State {
	return &State{Name: "shape-" + s.name, Rows: s.rows, TimeZone: s.timeZone, Prepare: steps(s.writeFiles, s.writeBaseline, s.create)}
}

func (s shape) changed(name string) Case {
	return Case{
		Name: name, About: "1% differ; " + s.about, State: s.state(), Compare: []string{"TABLE item"}, MaxMB: syncMemory,
		Baselines: []Baseline{{Name: "expert.sql", Target: 2, Run: func(env *Env) error { return env.Psql("v2.csv", "--file", "expert.sql") }}},
		Ours:      mirroring("item", "v2.csv"),
	}
}

func (s shape) columns() []column { return append(s.key[:len(s.key):len(s.key)], s.rest...) }

func namesOf(columns []column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.name
	}
	return names
}

func (s shape) create(env *Env) error {
	var definitions []string
	for _, c := range s.columns() {
		definitions = append(definitions, c.name+" "+c.kind)
	}
	return statements(s.before, "CREATE TABLE item ("+strings.Join(definitions, ", ")+") "+s.layout,
		`\copy item FROM v1.csv CSV HEADER`,
		"ALTER TABLE item ADD PRIMARY KEY ("+strings.Join(namesOf(s.key), ", ")+")",
		s.after, "VACUUM ANALYZE")(env)
}

func (s shape) writeBaseline(env *Env) error {
	list := func(prefix string, names []string) string { return prefix + strings.Join(names, ", "+prefix) }
	expert, err := template.New("expert.sql").Funcs(template.FuncMap{"list": list}).ParseFiles(source("shapes/expert.sql"))
	if err != nil {
		return err
	}
	return writeFile(env, "expert.sql", func(out *bufio.Writer) error {
		return expert.Execute(out, map[string][]string{"Key": namesOf(s.key), "Rest": namesOf(s.rest)})
	})
}

// writeFiles writes v1.csv, and v2.csv in another order with 0.2% deleted, 0.6% updated and 0.2% new.
func (s shape) writeFiles(env *Env) error {
	header := `"` + strings.Join(namesOf(s.columns()), `","`) + "\"\n"
	return errors.Join(
		writeFile(env, "v1.csv", func(out *bufio.Writer) error {
			_, err := out.WriteString(header)
			for i := 0; i < env.Rows && err == nil; i++ {
				_, err = out.WriteString(s.line(i, false))
			}
			return err
		}),
		writeFile(env, "v2.csv", func(out *bufio.Writer) error {
			_, err := out.WriteString(header)
			total := env.Rows + env.Rows/500
			const prime = 1_000_000_007 // strides through all rows without a list of them
			for n := 0; n < total && err == nil; n++ {
				i := n * prime % total
				if lot := i * 7 % 1000; lot >= 2 || i >= env.Rows {
					_, err = out.WriteString(s.line(i, lot < 8))
				}
			}
			return err
		}))
}

// line spells row i. An edited row draws its last column afresh.
func (s shape) line(i int, edited bool) string {
	random := rand.New(rand.NewPCG(uint64(i), 1))
	columns := s.columns()
	fields := make([]string, len(columns))
	for n, c := range columns {
		if edited && n == len(columns)-1 {
			random = rand.New(rand.NewPCG(uint64(i), 2))
		}
		if value := c.value(i, random); value != "" {
			fields[n] = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
	}
	return strings.Join(fields, ",") + "\n"
}

// writeFile creates a file in the state's folder.
func writeFile(env *Env, name string, write func(*bufio.Writer) error) error {
	file, err := os.Create(filepath.Join(env.Dir, name))
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	return errors.Join(write(out), out.Flush(), file.Close())
}
