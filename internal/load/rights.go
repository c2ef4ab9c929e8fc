package load

import (
	"fmt"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// role is the user's name for a GRANT.
func (r *run) role() string { return sql.Ident(r.tx.Conn().Config().User) }

// guardRights names the GRANT that the changes need, in a dry run too.
func (t *task) guardRights() error {
	var missing []string
	if t.inserts > 0 && !t.Table.MayInsert {
		missing = append(missing, "INSERT")
	}
	if (t.updates > 0 || t.deletes > 0 && !t.RemovesRows()) && !t.Table.MayUpdate {
		missing = append(missing, "UPDATE")
	}
	if t.RemovesRows() && !t.Table.MayDelete {
		missing = append(missing, "DELETE")
	}
	if missing == nil {
		return nil
	}
	return spec.Refusef("", "this role may not make these changes; run GRANT %s ON %s TO %s", strings.Join(missing, ", "), t.Table.Label, t.role())
}

// checkShortfall looks into rows that a write passed over. Row security hides them without a word, and would leave
// the table unlike its source.
func (t *task) checkShortfall(planned, written int64) error {
	if written >= planned {
		return nil
	}
	short := fmt.Sprintf("%s of the %s to write to %s", human.Count(planned-written), human.Plural(planned, "row"), t.Table.Label)
	if t.Table.RowSecurity {
		return fmt.Errorf("row security lets this role read but not change %s; give it a policy for UPDATE and DELETE", short)
	}
	if !t.Repeating {
		t.Logger.Warn("a trigger or rule skipped " + short + ", or another session had deleted them")
	}
	return nil
}
