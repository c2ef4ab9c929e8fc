// Package demo makes up the data of the demo: a register of streets that is published whole each week.
package demo

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Schema creates the demo's tables.
//
//go:embed schema.sql
var Schema string

// Config is the demo's pgdifflog.yaml.
//
//go:embed pgdifflog.yaml
var Config string

const streets = 20_000

type street struct {
	code, name       string
	postcode, houses int
}

// Register is one week's image. The same weeks follow each other every time.
type Register struct {
	// Renamed is the code of the street that NextWeek last gave a name with an accent.
	Renamed string

	streets []street
	issued  int
	random  *rand.Rand
}

// NewRegister returns the first week.
func NewRegister() *Register {
	r := &Register{random: rand.New(rand.NewPCG(1, 1))}
	for range streets {
		r.add()
	}
	return r
}

// NextWeek drops, edits and adds streets: about one in a hundred in all.
func (r *Register) NextWeek() {
	for range 10 + r.random.IntN(40) {
		gone := r.random.IntN(len(r.streets))
		r.streets = slices.Delete(r.streets, gone, gone+1)
	}
	for range 60 + r.random.IntN(140) {
		switch edited := &r.streets[r.random.IntN(len(r.streets))]; r.random.IntN(6) {
		case 0:
			edited.postcode++
			fallthrough
		case 1, 2:
			if edited.name = r.name(); strings.ContainsAny(edited.name, "ëâřéöñ") {
				r.Renamed = edited.code
			}
		default:
			edited.houses += 1 + r.random.IntN(4)
		}
	}
	for range 10 + r.random.IntN(60) {
		r.add()
	}
}

// CSV returns the image as a file.
func (r *Register) CSV() string {
	var file strings.Builder
	file.WriteString("Code,Name,Post Code,Houses\n")
	for _, s := range r.streets {
		fmt.Fprintf(&file, "%s,%s,%05d,%d\n", s.code, s.name, s.postcode, s.houses)
	}
	return file.String()
}

func (r *Register) add() {
	r.issued++
	r.streets = append(r.streets, street{
		code: fmt.Sprintf("%06d", r.issued), name: r.name(), postcode: 1000 + r.random.IntN(9000), houses: 1 + r.random.IntN(120),
	})
}

func (r *Register) name() string {
	pick := func(words ...string) string { return words[r.random.IntN(len(words))] }
	return pick("", "Old ", "New ", "Upper ", "Lower ", "North ", "South ") +
		pick("Mill", "Orchard", "Brontë", "Château", "Harbour", "Dvořák", "Linden", "Café", "Ferry", "Gödel", "Quarry", "Peña") +
		pick(" St", " Rd", " Ave", " Ln", " Sq")
}
