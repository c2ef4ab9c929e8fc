package config

import (
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

func readRule(n node) spec.Rule {
	rule := spec.Rule{Column: n.key, Place: n.place()}
	n = n.named("the rule for %q", n.key)
	if !n.isMapping() {
		rule.From = n.word()
		return rule
	}
	var lookup spec.Lookup
	found := n.read(keys{
		"from":      set(&rule.From, node.word),
		"value":     set(&rule.Value, node.constant),
		"sql":       set(&rule.SQL, node.word),
		"normalize": setList(&rule.Normalize, readStep),
		"write":     setChoice(&rule.Write, spec.Writes),

		"lookup":  set(&lookup.Table, node.word),
		"match":   setEach(&lookup.Match, readRule),
		"where":   set(&lookup.Where, node.word),
		"take":    set(&lookup.Take, node.word),
		"missing": setChoice(&lookup.Missing, spec.Missings),
		"with":    setEach(&lookup.With, readRule),
	})
	sources := present(found, "from", "value", "sql", "lookup")
	if len(sources) > 1 {
		n.failf("%s has both %s and %s; a column takes its value from one", n.key, sources[0], sources[1])
	}
	if steps, ok := found["normalize"]; ok {
		if len(sources) == 1 && sources[0] != "from" {
			steps.failf("normalize cleans a field's text, so it goes with from, not with %s", sources[0])
		}
		steps.check(rules.CheckSteps(rule.Normalize))
	}
	if slices.Contains(sources, "value") && rule.Value == nil {
		rule.SQL = "NULL"
	}
	if lookup.Table != "" {
		checkLookup(n, lookup, found)
		rule.Lookup = &lookup
	} else if stray := present(found, "match", "where", "take", "missing", "with"); stray != nil {
		found[stray[0]].failf(`%s goes with "lookup", the table to look in`, stray[0])
	}
	return rule
}

func checkLookup(n node, lookup spec.Lookup, found map[string]node) {
	if len(lookup.Match) == 0 {
		n.failf(`%s needs "match", as in {PARENT_COLUMN: FIELD}`, n.key)
	}
	if with, ok := found["with"]; ok && lookup.Missing != spec.MissingCreate {
		with.failf("with fills a created row, so it goes with missing: create")
	}
}

func readStep(n node) (step spec.Step) {
	if !n.isMapping() {
		step.Name = n.word()
	} else if found := n.read(keys{
		"replace": func(n node) { step = spec.Step{Name: n.key, Table: n.word()} },
		"regex":   set(&step, readRegex),
	}); len(found) != 1 {
		n.failf("each step of normalize is an item of its own in the list")
	}
	n.check(rules.CheckSteps([]spec.Step{step}))
	return step
}

func readRegex(n node) spec.Step {
	items := n.items()
	if len(items) != 2 {
		n.failf("regex takes [PATTERN, REPLACEMENT]; quote a pattern that has a comma or a bracket")
		return spec.Step{}
	}
	return spec.Step{Name: n.key, Pattern: items[0].word(), Replacement: items[1].text()}
}
