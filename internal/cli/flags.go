package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/spec"
)

func addChoice[Choice ~string](command *cobra.Command, into *Choice, name string, choices []Choice, usage string) {
	command.Flags().Var(choiceValue[Choice]{into}, name, usage)
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// choiceValue leaves checking to the library, which suggests the nearest choice.
type choiceValue[Choice ~string] struct{ chosen *Choice }

func (v choiceValue[Choice]) String() string { return string(*v.chosen) }

func (v choiceValue[Choice]) Type() string { return "CHOICE" }

func (v choiceValue[Choice]) Set(text string) error {
	*v.chosen = Choice(text)
	return nil
}

// pairs splits a repeated flag's NAME=VALUE.
func pairs(flag, form string, given []string, add func(name, value string)) error {
	for _, pair := range given {
		name, value, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return spec.Usagef("--%s takes %s, not %q", flag, form, pair)
		}
		add(name, value)
	}
	return nil
}

// parseKey reads the pairs of --key. As in COPY, \N is NULL.
func parseKey(given []string) (key []spec.Constant, err error) {
	err = pairs("key", "COLUMN=VALUE", given, func(column, value string) {
		if key = append(key, spec.Constant{Column: column}); value != `\N` {
			key[len(key)-1].Value = &value
		}
	})
	return key, err
}
