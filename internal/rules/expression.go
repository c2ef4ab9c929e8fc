package rules

import (
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// evaluation is a user's expression with the names that it may use.
type evaluation struct {
	SQL   string
	Scope []Named
	Table string
	// Row is a value that no two lines share.
	Row  string
	Lazy bool
}

var evaluateSQL = sql.Named[evaluation]("rules/evaluate")

// untyped is the type of a field that only SQL reads.
var untyped = catalog.Column{Type: "text", Sized: "text", Base: "text", Client: pgtext.Text, Deterministic: true}

func (c *compiler) sqlValue(rule spec.Rule, u use) (*value, error) {
	computed := &value{}
	// The cast is inside, so that a bare literal or NULL takes the column's type. The newline ends a comment.
	evaluated := evaluation{SQL: cast("("+sql.Trim(rule.SQL)+"\n)", u.target), Table: c.Table.Name.Name, Row: c.identity(), Lazy: u.lazy}
	for _, name := range NamesIn(rule.SQL, c.Table.Name.Name) {
		input, err := c.nameInSQL(name)
		if err != nil {
			return nil, err
		}
		if input != nil {
			computed.add(input)
			evaluated.Scope = append(evaluated.Scope, Named{Name: name, Expr: input.expr})
		}
	}
	computed.phase++
	computed.expr = evaluateSQL.Render(evaluated)
	if !u.lazy {
		computed.expr = c.addJoin(&Join{SQL: computed.expr}) + "._value"
	}
	return computed, nil
}

// identity tells the line at hand from all others, or the row where there are no lines.
func (c *compiler) identity() string {
	if !c.plan.OwnRows {
		return "_s._line$"
	}
	key := make([]string, len(c.plan.Key))
	for i, column := range c.plan.Key {
		key[i] = column.Old
	}
	return "ROW(" + strings.Join(key, ", ") + ")"
}

// nameInSQL returns what a name in a rule's SQL stands for, or nil where it is not the plan's to give.
func (c *compiler) nameInSQL(name string) (*value, error) {
	read, err := c.columnValue(name)
	if read == nil && err == nil && c.fills(name) && !c.explicit[name] {
		read, err = c.newValue(c.Table.Column(name))
	}
	if err != nil {
		return nil, err
	}
	if read != nil {
		return &read.value, nil
	}
	field, err := c.field(name)
	if err != nil || field < 0 {
		return nil, err
	}
	fieldType := &untyped
	if c.Source.Types != nil {
		fieldType = &c.Source.Types[field]
	}
	return c.slotValue(field, nil, fieldType), nil
}
