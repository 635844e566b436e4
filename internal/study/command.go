package study

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/topoi-lda/topoi/internal/project"
	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/say"
	"github.com/topoi-lda/topoi/lda"
)

// command returns the command lines that repeat a fit, in the folder of its files.
func command(fit *project.Fit) string {
	var lines []string
	for i, recipe := range fit.History {
		if recipe.Origin == project.Imported {
			return ""
		}
		out := func(step int) string {
			if step == len(fit.History)-1 {
				return "topics"
			}
			return "topics-" + strconv.Itoa(step+1)
		}
		words := []string{"topoi", "fit"}
		flag := func(name, value string, isSet bool) {
			switch {
			case isSet && strings.HasPrefix(value, "-"):
				words = append(words, "--"+name+"="+say.Shell(value))
			case isSet && value != "":
				words = append(words, "--"+name, say.Shell(value))
			case isSet:
				words = append(words, "--"+name)
			}
		}
		if recipe.Origin == project.Swept {
			words[1] = "sweep"
		}
		for _, file := range recipe.Source.Files {
			if strings.HasPrefix(file, "-") {
				file = "./" + file
			}
			words = append(words, say.Shell(file))
		}
		for _, file := range recipe.Source.Metadata {
			flag("metadata", file, true)
		}
		for _, choice := range recipe.Source.Choices {
			flag(choice.Flag, choice.Value, true)
		}
		for _, word := range recipe.Dropped {
			flag("drop-word", word, true)
		}
		o := recipe.Options
		flag("from", out(i-1)+"/"+protocol.FileProject, i > 0)
		flag("topics", strconv.Itoa(o.Topics), true)
		flag("seed", strconv.FormatUint(o.Seed, 10), true)
		flag("preset", string(o.Preset), true)
		flag("method", string(o.Method), o.Method != lda.CAVI)
		flag("alpha", fmt.Sprint(o.Alpha), o.Alpha != 0)
		flag("eta", fmt.Sprint(o.Eta), o.Eta != 0)
		flag("steps", strconv.Itoa(o.Steps), o.Steps != 0)
		flag("out", out(i), true)
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, "\n")
}
