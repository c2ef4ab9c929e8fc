package main

import (
	"fmt"
	"slices"
	"strings"
)

// verdicts prints figures, and keeps those that miss their targets.
type verdicts struct {
	heading string
	// applies is false below a case's usual size, for which its targets are set.
	applies bool
	missed  []string
}

func (v *verdicts) begin(c Case, rows int) {
	v.heading, v.applies = fmt.Sprintf("%s, %d rows", c.Name, rows), c.Rows > 0 || rows >= c.State.root().Rows
	fmt.Printf("%s: %s\n", v.heading, c.About)
}

// judge prints a figure, and whether it meets its target.
func (v *verdicts) judge(figure, target string, isMet bool) {
	switch {
	case !v.applies:
		fmt.Printf("  %s\n", figure)
	case isMet:
		fmt.Printf("  %s, target %s: met\n", figure, target)
	default:
		fmt.Printf("  %s, target %s: MISSED\n", figure, target)
		v.missed = append(v.missed, fmt.Sprintf("%s: %s, target %s", v.heading, strings.Join(strings.Fields(figure), " "), target))
	}
}

func (v *verdicts) report(c Case, result outcome) {
	for _, ours := range result.ours {
		figure := fmt.Sprintf("%s  %d MB", ours, ours.peakMB)
		switch {
		case c.Within > 0:
			v.judge(figure, c.Within.String(), median(ours.seconds) < c.Within.Seconds())
		case c.MaxMB != nil:
			v.judge(figure, fmt.Sprintf("%d MB", c.MaxMB(result.rows)), ours.peakMB < c.MaxMB(result.rows))
		default:
			fmt.Println(" ", figure)
		}
	}
	for _, baseline := range result.baselines {
		figure, isMet := baseline.String(), true
		for _, ours := range result.ours {
			ratio := median(baseline.seconds) / median(ours.seconds)
			figure, isMet = fmt.Sprintf("%s  %s %.2f", figure, ours.name, ratio), isMet && ratio >= baseline.target
		}
		if baseline.target > 0 {
			v.judge(figure, fmt.Sprintf("%.2f", baseline.target), isMet)
		} else {
			fmt.Println(" ", figure)
		}
	}
}

// reportGrowth holds time and memory to the growth of the input. Time has some slack, as the larger table leaves
// the processor's caches, and its indexes are deeper.
func (v *verdicts) reportGrowth(smaller, larger outcome) {
	const slack = 1.5
	input := float64(larger.rows) / float64(smaller.rows)
	for i, before := range smaller.ours {
		after := larger.ours[i]
		seconds, memory := median(after.seconds)/median(before.seconds), float64(after.peakMB)/float64(before.peakMB)
		v.judge(fmt.Sprintf("%-14s %.1f times the time and %.1f times the memory for %.0f times the rows", after.name, seconds, memory, input),
			"in step", seconds <= slack*input && memory <= input)
	}
}

func (s *side) String() string {
	return fmt.Sprintf("%-14s %7.3f s (%.3f to %.3f)", s.name, median(s.seconds), slices.Min(s.seconds), slices.Max(s.seconds))
}
