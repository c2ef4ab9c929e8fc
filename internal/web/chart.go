package web

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// chartRuns is how many runs a chart has room for. Each takes one unit of its width, and its height is 100.
const chartRuns = 30

var chartSQL = sql.Fixed("web/chart")

// chart is a job's runs as stacked bars, oldest first.
type chart struct {
	Bars  []bar
	Width int
	// Top is the number of rows that a bar of full height stands for.
	Top int64
}

type bar struct {
	X     int
	Run   spec.Run
	Total spec.TableResult
	Parts []part
}

// part is a piece of a bar. Class gives its colour.
type part struct {
	Class     string
	Y, Height float64
}

func readChart(ctx context.Context, tx pgx.Tx, job string) (chart, error) {
	rows, _ := tx.Query(ctx, chartSQL.String(), job, chartRuns)
	runs, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (run spec.Run, err error) {
		err = row.Scan(&run.ID, &run.Status, &run.StartedAt, &run.Tables)
		return run, err
	})
	return newChart(runs), err
}

func newChart(runs []spec.Run) chart {
	c := chart{Width: max(len(runs), chartRuns/2)}
	for i, run := range runs {
		b := bar{X: i, Run: run}
		if run.Status == spec.Applied || run.Status == spec.Partial {
			b.Total = spec.Total(run.Tables)
		}
		c.Bars = append(c.Bars, b)
	}
	c.Top = scaleOf(c.Bars)
	for i := range c.Bars {
		c.Bars[i].stack(c.Top)
	}
	return c
}

func (b *bar) changes() int64 { return b.Total.Inserted + b.Total.Updated + b.Total.Deleted }

// scaleOf lets one bar that dwarfs the others run off the top, as a first load does beside weekly changes.
func scaleOf(bars []bar) int64 {
	var largest, second int64
	for _, b := range bars {
		largest, second = max(largest, b.changes()), max(second, min(largest, b.changes()))
	}
	if second > 0 && largest > 5*second {
		return 2 * second
	}
	return largest
}

func (b *bar) stack(top int64) {
	const thinnest, marker = 1.5, 6
	if b.changes() == 0 {
		b.Parts = []part{{Class: "soft", Y: 100 - thinnest, Height: thinnest}}
		if b.Run.Status != spec.Applied {
			b.Parts = []part{{Class: string(b.Run.Status), Y: 100 - marker, Height: marker}}
		}
		return
	}
	y := 100.0
	for i, rows := range []int64{b.Total.Inserted, b.Total.Updated, b.Total.Deleted} {
		if rows > 0 {
			height := max(thinnest, 97*float64(rows)/float64(max(top, b.changes())))
			y -= height
			b.Parts = append(b.Parts, part{Class: []string{"insert", "update", "delete"}[i], Y: y, Height: height})
		}
	}
}

// Cut reports whether a bar stands for more rows than Top.
func (c chart) Cut() bool {
	return slices.ContainsFunc(c.Bars, func(b bar) bool { return b.changes() > c.Top })
}

// Has reports whether one of the runs ended so.
func (c chart) Has(status spec.Status) bool {
	return slices.ContainsFunc(c.Bars, func(b bar) bool { return b.Run.Status == status })
}
