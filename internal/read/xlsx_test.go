package read

import (
	"fmt"
	"strings"
	"testing"
)

// Style 1 is a built-in date, 2 a custom one, and 3 a number whose unit has a "d" in it.
const workbookStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/><numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/></numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`

// String 0 has two runs, an escaped line break and a phonetic guide.
const workbookStrings = `<sst><si><r><t>Down_x000D_</t></r><r><t>the river</t></r><rPh><t>kawa</t></rPh></si><si><t>a</t></si></sst>`

func workbookOf(sheets ...string) string { return workbookWith("", sheets...) }

func workbookWith(settings string, sheets ...string) string {
	parts := []string{"xl/styles.xml", workbookStyles, "xl/sharedStrings.xml", workbookStrings}
	var list, links string
	for i, rows := range sheets {
		list += fmt.Sprintf(`<sheet name="Sheet%d" r:id="%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="%d" Target="worksheets/sheet%[1]d.xml"/>`, i+1)
		parts = append(parts, fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	return zipped(append(parts, workbookPart, `<workbook xmlns:r="r">`+settings+"<sheets>"+list+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>")...)
}

// sheetOf makes rows of comma-separated cells. A cell that starts with < is taken as it is.
func sheetOf(rows ...string) (sheet string) {
	for _, row := range rows {
		sheet += "<row>"
		for cell := range strings.SplitSeq(row, ",") {
			if !strings.HasPrefix(cell, "<") {
				cell = `<c t="str"><v>` + cell + "</v></c>"
			}
			sheet += cell
		}
		sheet += "</row>"
	}
	return sheet
}

func TestWorkbooks(t *testing.T) {
	book := func(sheets ...string) []File { return drop("t.xlsx", workbookOf(sheets...)) }
	counts, others := sheetOf("doc,river,salt,sea,wheat,mill", "a,1,0,0,0,2", "b,0,3,0,0,0"), sheetOf("doc,river,salt,sea,wheat,mill", "c,4,0,0,0,0", "d,0,0,0,5,0")
	const read = "a: mill=2 river=1 | b: salt=3"
	checkExamples(t, unfiltered([]example{
		{name: "shared strings", files: book(sheetOf("id,text", `<c t="s"><v>1</v></c>,<c t="s"><v>0</v></c>`)), reads: "a: down=1 river=1 the=1"},
		{name: "kinds of cell", files: book(sheetOf("id,text,sent,due,age,read", `a,river,<c s="1"><v>43904</v></c>,<c s="2"><v>43905.75</v></c>,<c s="3"><v>1.5E1</v></c>,<c t="b"><v>1</v></c>`)),
			reads: "a: river=1 [sent=2020-03-14] [due=2020-03-15] [age=15] [read=true]"},
		{name: "dates from 1904", files: drop("t.xlsx", workbookWith(`<workbookPr date1904="1"/>`, sheetOf("id,text,sent", `a,river,<c s="1"><v>31</v></c>`))), reads: "a: river=1 [sent=1904-02-01]"},
		{name: "absent cells", files: book(sheetOf("doc,river,salt,sea", `a,<c r="C2"><f>1+1</f><v>2</v></c>`, "b,1,0,3")), reads: "a: salt=2 | b: river=1 sea=3"},
		{name: "a formula never run", files: book(sheetOf("doc,river,salt", "a,1,<c><f>1+1</f></c>")), refuses: "line 2, column 3: this formula has no saved result"},
		{name: "an error", files: book(sheetOf("doc,river,salt", `a,1,<c t="e"><v>#DIV/0!</v></c>`, "b,1,2")), refuses: "line 2, column 3: missing value #DIV/0!"},
		{name: "an empty sheet first", files: book("", counts), reads: read},
		{name: "a sheet of notes first", files: book(sheetOf("About these counts"), counts), reads: read, notice: `only "Sheet2" was read`},
		{name: "two tables", files: book(others, counts), asks: "--sheet Sheet2"},
		{name: "the chosen one", files: book(others, counts), flags: "sheet=sheet2", reads: read},
		{name: "no such sheet", files: book(counts), flags: "sheet=other", asks: "--sheet Sheet1"},
		{name: "nothing", files: book(""), refuses: "the file is empty"},
	}))
}
