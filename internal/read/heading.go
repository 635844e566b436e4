package read

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/topoi-lda/topoi/internal/cell"
)

var (
	fileName  = regexp.MustCompile(`(?i)\S\.(txt|text|md|html?|docx?|pdf|xml|rtf|json|csv)\s*$`)
	rowNumber = regexp.MustCompile(`(?i)^(unnamed: \d+(\.\d+)?|\.\.\.1|)$`)
	// Headings such as speech_id, "Paper No." and reviewText.
	endsInID   = regexp.MustCompile(`\pL([ _.](?i:id|no|nr|number)\.?|Id|ID)$`)
	endsInText = regexp.MustCompile(`^\pL+([ _.](?i:text|body|content)|Text)$`)
)

// headed says whether a heading is one of the names, whatever its case and punctuation.
func headed(heading, names string) bool {
	if len(heading) > 24 {
		return false
	}
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	for name := range strings.FieldsSeq(names) {
		if name == key {
			return true
		}
	}
	return false
}

// nameHeading is a heading that all but says that its column names the documents.
func nameHeading(heading string) bool {
	return headed(heading, "document documents doc docs docid documentid docname documentname filename textid rowname rownames dokument documento")
}

// labelHeading is one that may say so, but is an ordinary word too.
func labelHeading(heading string) bool {
	return nameHeading(heading) || headed(heading, "id file name index row no nr number key uid x paper essay rowlabels") || endsInID.MatchString(heading)
}

func textHeading(heading string) bool {
	return headed(heading, "text texts content contents body fulltext abstract message tweet review comment comments speech transcript texte texto testo tokens") ||
		endsInText.MatchString(heading)
}

func wordHeading(heading string) bool {
	return headed(heading, "term terms word words token tokens feature features lemma stem termid wordid ngram bigram wort mot terme palabra parola")
}

func countHeading(heading string) bool {
	return headed(heading, "count counts n freq frequency value wordcount termcount occurrences anzahl häufigkeit fréquence frecuencia")
}

func totalHeading(heading string) bool {
	return headed(heading, "total totals sum all grandtotal rowtotal rowsum rowsums colsum colsums summe gesamt somme totale totaal suma итого 合計 合计 总计 ntokens length")
}

// plainWord says whether a label looks like a counted word, rather than the name of a document.
func plainWord(label string) bool {
	lower := strings.ToLower(label)
	return label != "" && (label == lower || label == strings.ToUpper(label)) &&
		!strings.ContainsFunc(lower, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '\'' && r != '-' })
}

// marked says whether a heading has the mark that Topoi's writers put on metadata.
func marked(heading string) bool { return strings.HasPrefix(heading, cell.MetadataPrefix) }
