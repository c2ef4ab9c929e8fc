package config

import (
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/internal/timetable"
	"github.com/pgdifflog/pgdifflog/spec"
)

func readJob(n node) spec.Job {
	job := spec.Job{Name: n.key}
	n = n.named("job %q", n.key)
	found := n.read(keys{
		"schedule":     set(&job.Schedule, node.word),
		"timezone":     set(&job.Timezone, node.zone),
		"expect_every": set(&job.ExpectEvery, node.duration),
		"loads":        setList(&job.Loads, readLoad),
	})
	if len(job.Loads) == 0 {
		n.failf(`%s needs "loads", a list of at least one`, n.key)
	}
	if schedule, ok := found["schedule"]; ok {
		_, err := timetable.Parse(job.Schedule, job.Timezone)
		schedule.check(err)
	}
	if zone, ok := found["timezone"]; ok && job.Schedule == "" {
		zone.failf("a job's timezone is that of its schedule, and it has none; for times in a file, put timezone in the load")
	}
	return job
}

func readLoad(n node) (load spec.Load) {
	load.Place = n.place()
	n = n.named("a load")
	found := n.read(keys{
		"table":        set(&load.Table, node.word),
		"mode":         setChoice(&load.Mode, spec.Modes),
		"from":         func(n node) { readFrom(n, &load.From) },
		"files":        setChoice(&load.From.Files, spec.FilesChoices),
		"headers":      set(&load.From.Headers, node.headers),
		"key":          setList(&load.Key, node.word),
		"where":        set(&load.Where, node.word),
		"columns":      setEach(&load.Columns, readRule),
		"ignore":       setList(&load.Ignore, node.text),
		"max_delete":   set(&load.MaxDelete, node.limit),
		"max_update":   set(&load.MaxUpdate, node.limit),
		"cascade":      set(&load.Cascade, node.flag),
		"on_absent":    set(&load.OnAbsent, readMarking),
		"on_duplicate": setChoice(&load.OnDuplicate, spec.OnDuplicates),
		"rejects":      set(&load.Rejects, node.path),
		"max_rejects":  set(&load.MaxRejects, node.limit),
		"commit_every": set(&load.CommitEvery, node.count),
		"lock_timeout": set(&load.LockTimeout, node.duration),
		"compare":      setChoice(&load.Compare, spec.Compares),

		"format":      set(&load.Format, node.word),
		"delimiter":   set(&load.Delimiter, node.word),
		"quote":       set(&load.Quote, node.word),
		"escape":      set(&load.Escape, node.word),
		"null_values": setList(&load.NullValues, node.text),
		"encoding":    set(&load.Encoding, node.word),
		"fields":      setList(&load.Fields, node.word),
		"skip_lines":  set(&load.SkipLines, node.count),
		"totals":      set(&load.Totals, node.word),
		"sheet":       set(&load.Sheet, node.word),
		"member":      set(&load.Member, node.word),
		"date_format": set(&load.DateFormat, node.word),
		"decimal":     setChoice(&load.Decimal, []string{".", ","}),
		"timezone":    set(&load.Timezone, node.zone),
	})
	n.require(found, "table")
	if load.Mode == "" {
		n.failf(`a job's load needs "mode", one of %v`, spec.Modes)
	}
	checkLoad(load, found)
	return load
}

// checkLoad finds options that would have no effect, while their lines are still known.
func checkLoad(load spec.Load, found map[string]node) {
	if n, ok := found["headers"]; ok && !source.IsURL(load.From.Path) {
		n.failf("headers go with a from that is an http or https URL")
	}
	if n, ok := found["files"]; ok && (load.From.Path == "" || source.IsURL(load.From.Path)) {
		n.failf("files goes with a from that is a glob, such as inbox/*.csv")
	}
	if load.OnAbsent != nil && load.Mode != spec.Mirror {
		found["on_absent"].failf("on_absent goes with mode mirror, as no other mode looks at absent rows")
	}
	if n, ok := found["from"]; ok && load.From.Files == "" && strings.Contains(n.yaml.Value, "*") && !source.IsURL(load.From.Path) {
		n.failf(`a glob needs "files", one of %v`, spec.FilesChoices)
	}
}

func readFrom(n node, from *spec.From) {
	switch {
	case n.isMapping():
		n.require(n.read(keys{"query": set(&from.Query, node.word), "db": set(&from.DB, node.word)}), "query")
	case source.IsURL(n.word()):
		from.Path = n.url()
	case n.word() == "-":
		from.Path = "-"
	default:
		from.Path = n.path()
	}
}

func readMarking(n node) *spec.Marking {
	if !n.isMapping() {
		if n.word() != "delete" {
			n.failf("on_absent is delete, or {set: {COLUMN: VALUE}, restore: {COLUMN: VALUE}}")
		}
		return nil
	}
	var marking spec.Marking
	constant := func(n node) spec.Constant { return spec.Constant{Column: n.key, Value: n.constant()} }
	n.read(keys{"set": setEach(&marking.Set, constant), "restore": setEach(&marking.Restore, constant)})
	if len(marking.Set) == 0 {
		n.failf(`on_absent needs "set", the values that mark an absent row`)
	}
	return &marking
}
