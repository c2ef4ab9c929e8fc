package postprocess

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// link is a change as a step between two states of its row, each given by a hash.
type link struct{ Place, Position, Changeset, From, To int64 }

// chain puts each row's changes in the order of writing. The log has them otherwise where a trigger or a function
// wrote the table again, as the inner statement ends first.
func (b *batch) chain(ctx context.Context) error {
	rows, _ := b.tx.Query(ctx, b.render("links"))
	links, err := pgx.CollectRows(rows, pgx.RowToStructByPos[link])
	if err != nil {
		return err
	}
	var from, to []int64
	for len(links) > 0 {
		end := slices.IndexFunc(links, func(l link) bool { return l.Position != links[0].Position })
		if end < 0 {
			end = len(links)
		}
		for place, i := range writingOrder(links[:end]) {
			if i != place {
				from, to = append(from, links[i].Place), append(to, links[place].Place)
			}
		}
		links = links[end:]
	}
	if len(from) > 0 {
		_, err = b.exec(ctx, "reorder", from, to)
	}
	return err
}

// writingOrder returns the indexes of one transaction's links, so that each row's links lead from one to the next.
// They trade places only among themselves, and not at all where the log's order already does that.
func writingOrder(links []link) []int {
	c := chainer{links: links, leaving: map[int64][]int{}, used: make([]bool, len(links)), order: make([]int, len(links))}
	// The states that rows began in are those that more links leave than reach.
	surplus := map[int64]int{}
	for i, l := range links {
		c.leaving[l.From] = append(c.leaving[l.From], i)
		surplus[l.From]++
		surplus[l.To]--
	}
	for i, l := range links {
		if !c.used[i] && surplus[l.From] > 0 {
			surplus[l.From]--
			c.place(c.withLoops(c.walk(i)))
		}
	}
	for i := range links {
		if c.used[i] {
			continue
		}
		// A row that ends as it began does not say where that was. The outermost statement, logged last, is likeliest.
		path := c.withLoops(c.walk(i))
		if c.isLoop(path) && !slices.IsSorted(path) {
			start := slices.Index(path, slices.Max(path))
			path = slices.Concat(path[start:], path[:start])
		}
		c.place(path)
	}
	return c.order
}

type chainer struct {
	links []link
	// leaving lists the links that start from each state, in the log's order.
	leaving map[int64][]int
	used    []bool
	order   []int
}

// walk follows unused links for as long as there is one.
func (c *chainer) walk(first int) (path []int) {
	for i := first; i >= 0; i = c.next(c.links[i].To, c.links[i].Changeset) {
		c.used[i], path = true, append(path, i)
	}
	return path
}

// next returns the first unused link from a state, or -1. A statement writes a row once, so a match in the same
// changeset is another row that looks alike.
func (c *chainer) next(state, changeset int64) int {
	for len(c.leaving[state]) > 0 && c.used[c.leaving[state][0]] {
		c.leaving[state] = c.leaving[state][1:]
	}
	for _, i := range c.leaving[state] {
		if !c.used[i] && c.links[i].Changeset != changeset {
			return i
		}
	}
	return -1
}

// withLoops adds the detours that a walk passed by, as in Hierholzer's algorithm.
func (c *chainer) withLoops(path []int) (whole []int) {
	slices.Reverse(path)
	for len(path) > 0 {
		top := c.links[path[len(path)-1]]
		if other := c.next(top.From, top.Changeset); other < 0 {
			whole, path = append(whole, path[len(path)-1]), path[:len(path)-1]
		} else if detour := c.walk(other); c.isLoop(detour) {
			slices.Reverse(detour)
			path = append(path, detour...)
		} else {
			c.place(detour)
		}
	}
	return whole
}

func (c *chainer) isLoop(path []int) bool {
	return c.links[path[0]].From == c.links[path[len(path)-1]].To
}

func (c *chainer) place(path []int) {
	for step, place := range slices.Sorted(slices.Values(path)) {
		c.order[place] = path[step]
	}
}
