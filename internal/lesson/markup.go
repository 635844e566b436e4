package lesson

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/topoi-lda/topoi/internal/figure"
)

// prose makes paragraphs of the lessons' own text. A formula stands between dollar signs, or alone after two.
func prose(paragraphs ...string) string {
	var out strings.Builder
	for _, paragraph := range paragraphs {
		if formula, alone := strings.CutPrefix(paragraph, "$$"); alone {
			// Each side of an equals sign is its own element, so that a long formula can wrap on a phone.
			out.WriteString(`<p class="formula"><math>` + mathML(strings.ReplaceAll(formula, " ; ", " </math><math> ")) + "</math></p>")
			continue
		}
		out.WriteString("<p>")
		for i, piece := range strings.Split(paragraph, "$") {
			if i%2 == 1 {
				piece = "<math>" + mathML(piece) + "</math>"
			}
			out.WriteString(piece)
		}
		out.WriteString("</p>")
	}
	return out.String()
}

// mathML sets a formula whose symbols have spaces between them. An underscore starts a subscript.
func mathML(formula string) string {
	var out strings.Builder
	for symbol := range strings.FieldsSeq(formula) {
		base, subscript, _ := strings.Cut(symbol, "_")
		switch first := []rune(symbol)[0]; {
		case first == '<':
			out.WriteString(symbol)
		case subscript != "":
			out.WriteString("<msub>" + mathML(base) + "<mrow>" + mathML(strings.ReplaceAll(subscript, ",", " , ")) + "</mrow></msub>")
		case unicode.IsLetter(first):
			out.WriteString("<mi>" + symbol + "</mi>")
		case unicode.IsDigit(first) || first == '−' && symbol != "−":
			out.WriteString("<mn>" + symbol + "</mn>")
		case strings.Contains("()", symbol):
			out.WriteString(`<mo stretchy="false">` + symbol + "</mo>")
		default:
			out.WriteString("<mo>" + symbol + "</mo>")
		}
	}
	return out.String()
}

// over is a fraction, as a part of a formula.
func over(top, bottom string) string {
	return "<mfrac><mrow> " + top + " </mrow><mrow> " + bottom + " </mrow></mfrac>"
}

// decimal writes a number with a true minus sign.
func decimal(value float64, decimals int) string {
	return strings.Replace(figure.Fixed(value, decimals), "-", "−", 1)
}

// exactly writes a probability, with its fraction if that is a small one.
func exactly(chance float64) string {
	for bottom := 2.0; bottom <= 500 && chance > 1e-6 && chance < 1-1e-6; bottom++ {
		if top := math.Round(chance * bottom); math.Abs(chance*bottom-top) < 1e-10 {
			return strconv.Itoa(int(top)) + "/" + strconv.Itoa(int(bottom)) + " = " + decimal(chance, 3)
		}
	}
	return decimal(chance, 3)
}
