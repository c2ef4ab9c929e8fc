package rules

import (
	"cmp"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Lookup is a join to a parent table.
type Lookup struct {
	Alias  string
	Parent *catalog.Table
	// Relation is what the join reads. The load points it elsewhere where the parent alone would miss rows: those
	// that a dry run does not write, and the load's own lines.
	Relation string
	Match    []Pair
	With     []Pair
	Where    string
	Take     *catalog.Column
	Missing  spec.Missing
	// Unique says that the parent's constraints rule out several matches.
	Unique bool
	// Column is the column that it fills, for messages.
	Column string

	// Unmatched is the condition that a line wants a parent and has none.
	Unmatched string
	// Creatable narrows Unmatched to the lines whose With values are all there.
	Creatable string
	// Before counts the plan's joins ahead of this one, and Through those that creating a parent needs.
	Before, Through int

	// Own is set for a lookup into the load's own table. It has the values that each line will have there.
	Own []Named
	// Lines is the temp table that holds Own.
	Lines string
}

// Pair is a column of a parent and the value that goes with it.
type Pair struct {
	*catalog.Column
	Expr string
	// Field names the field that the value is copied from, if any.
	Field string
	value *value
}

// Same is the condition that a parent's value equals the pair's.
func (p Pair) Same(parents string) string { return Same(p.Column, parents, p.Expr, false) }

// Fails reports whether a line with no parent is a bad line. With create it is one that could not be given a parent.
func (l *Lookup) Fails() bool {
	return l.Missing != spec.MissingSetNull && l.Missing != spec.MissingKeep
}

// Pairs lists the values that a created parent gets.
func (l *Lookup) Pairs() []Pair { return slices.Concat(l.Match, l.With) }

// Reads lists the parent's columns that the lookup uses.
func (l *Lookup) Reads() []string {
	used := append(NamesIn(l.Where, l.Parent.Name.Name), l.Take.Name)
	for _, pair := range l.Pairs() {
		used = append(used, pair.Name)
	}
	return slices.DeleteFunc(l.Parent.ColumnNames(), func(name string) bool { return !slices.Contains(used, name) })
}

// isReversible reports whether the taken value leads back to just one parent, and that to one set of matches.
func (l *Lookup) isReversible() bool {
	return l.Unique && l.Parent.IsUnique([]string{l.Take.Name})
}

func (c *compiler) lookupValue(rule spec.Rule, u use) (*value, error) {
	asked := rule.Lookup
	parent := c.Parents[asked.Table]
	lookup := &Lookup{
		Parent: parent, Relation: parent.Name.String(), Where: asked.Where,
		Missing: cmp.Or(asked.Missing, spec.MissingError), Column: u.target.Name,
	}
	var err error
	if err = c.checkLookup(rule, lookup); err != nil {
		return nil, err
	}
	if lookup.Take, err = take(rule, parent, u.target); err != nil {
		return nil, err
	}
	if lookup.Match, err = c.pairs(asked.Match, lookup, u.only); err != nil {
		return nil, err
	}
	if parent.OID == c.Table.OID && !c.plan.OwnRows {
		if err = c.seeOwnLines(rule, lookup); err != nil {
			return nil, err
		}
	}
	found := c.joinLookup(lookup, u)
	if err = c.compileWith(asked.With, lookup); err != nil {
		return nil, err
	}
	if c.rowJoined {
		c.plan.OtherLookups = append(c.plan.OtherLookups, lookup)
	} else {
		c.plan.KeyLookups = append(c.plan.KeyLookups, lookup)
	}
	c.addDrawnTake(lookup)
	return found, nil
}

func (c *compiler) checkLookup(rule spec.Rule, lookup *Lookup) error {
	switch {
	case len(rule.Lookup.Match) == 0:
		return rule.Place.Usagef("the lookup for %q needs match", rule.Column)
	case len(rule.Lookup.With) > 0 && lookup.Missing != spec.MissingCreate:
		return rule.Place.Usagef("the lookup for %q has with, which needs missing: create", rule.Column)
	case lookup.Missing == spec.MissingReject && c.Load.Rejects == "":
		return rule.Place.Usagef("the lookup for %q has missing: reject, which needs a rejects file", rule.Column)
	case lookup.Missing == spec.MissingCreate && lookup.Parent.OID == c.Table.OID:
		return rule.Place.Usagef("the lookup for %q cannot create rows in the load's own table", rule.Column)
	}
	return OneOf(rule.Place, "missing", lookup.Missing, spec.Missings)
}

// take returns the parent's column that the lookup gives.
func take(rule spec.Rule, parent *catalog.Table, target *catalog.Column) (*catalog.Column, error) {
	if rule.Lookup.Take != "" {
		return FindColumn(parent, rule.Lookup.Take, rule.Place)
	}
	for _, key := range parent.ReferencedBy {
		if at := slices.Index(key.Columns, target.Name); at >= 0 && key.ChildOID == target.TableOID {
			return parent.Column(key.ParentColumns[at]), nil
		}
	}
	return nil, rule.Place.Usagef("no foreign key leads from %q to %s; name the column to copy with take", target.Name, parent.Label)
}

// pairs compiles the rules of a match or a with, whose columns are the parent's.
func (c *compiler) pairs(rules []spec.Rule, lookup *Lookup, only string) ([]Pair, error) {
	pairs := make([]Pair, len(rules))
	for i, rule := range rules {
		column, err := FindColumn(lookup.Parent, rule.Column, rule.Place)
		if err != nil {
			return nil, err
		}
		// A line need not name a parent, whatever the parent's domain says of NULL.
		target := withoutDomain(column)
		if lookup.Missing != spec.MissingCreate && target.Base == "character varying" {
			target.Type, target.Client.Typmod = target.Base, -1 // too long a text is just one that matches nothing
		}
		computed, err := c.value(rule, use{target: target, only: only, nested: true})
		if err != nil {
			return nil, err
		}
		pairs[i] = Pair{Column: column, Expr: computed.expr, value: computed}
		if computed.slot != nil {
			pairs[i].Field = computed.slot.FieldName
		}
	}
	return pairs, nil
}

func (c *compiler) joinLookup(lookup *Lookup, u use) *value {
	lookup.Before = len(c.plan.Joins)
	lookup.Alias = c.addJoin(&Join{Lookup: lookup})
	found := &value{expr: cast(lookup.Alias+"._take", u.target), lookup: lookup, mayMerge: !carriesExactly(lookup.Take, u.target)}
	notFound := lookup.Alias + "._found IS NULL"
	lookup.Unmatched = both(notFound, u.only)
	var matched []string
	for _, pair := range lookup.Match {
		found.add(pair.value)
		found.lacks = either(found.lacks, pair.value.lacks)
		lookup.Unmatched = both(lookup.Unmatched, pair.Expr+" IS NOT NULL")
		matched = append(matched, pair.Name)
	}
	found.phase++
	lookup.Unique = lookup.Own == nil && lookup.Parent.IsUnique(matched)
	if lookup.Missing == spec.MissingKeep {
		found.keeps = notFound
	}
	return found
}

// compileWith compiles what a created parent needs. Its own lookups count only for lines that create one.
func (c *compiler) compileWith(rules []spec.Rule, lookup *Lookup) (err error) {
	joins := len(c.plan.Joins)
	if lookup.With, err = c.pairs(rules, lookup, lookup.Unmatched); err != nil {
		return err
	}
	lookup.Through, lookup.Creatable = len(c.plan.Joins), lookup.Unmatched
	for _, join := range c.plan.Joins[joins:] {
		if join.Lookup != nil && join.Lookup.Fails() {
			lookup.Creatable = both(lookup.Creatable, "NOT "+join.Lookup.Unmatched)
		}
	}
	for _, pair := range lookup.With {
		if pair.NotNull {
			lookup.Creatable = both(lookup.Creatable, pair.Expr+" IS NOT NULL")
		}
	}
	return nil
}

// seeOwnLines lets a lookup into the load's table find rows that the load is about to write.
func (c *compiler) seeOwnLines(rule spec.Rule, lookup *Lookup) error {
	if !c.rowJoined && c.Load.Mode != spec.Insert {
		return rule.Place.Usagef("the key cannot depend on a lookup into the load's own table; choose another key")
	}
	for _, target := range columnsOf(c.Table, lookup.Reads()) {
		own := Named{Name: target.Name, Expr: c.oldOrDefault(target)}
		if c.fills(target.Name) {
			column, err := c.column(target)
			if err != nil {
				return err
			}
			own.Expr = column.New
		}
		lookup.Own = append(lookup.Own, own)
	}
	return nil
}

// addDrawnTake makes a new row keep the id that was drawn for it so that other lines could point to it.
func (c *compiler) addDrawnTake(lookup *Lookup) {
	if take := lookup.Take.Name; lookup.Own != nil && !c.fills(take) && lookup.Take.Default != "" {
		c.rules[take] = spec.Rule{Column: take}
		drawn := &value{expr: c.addJoin(&Join{LinesOf: lookup}) + "._value"}
		c.addColumn(c.Table.Column(take), drawn, spec.WriteOnInsert).Drawn = true
	}
}
