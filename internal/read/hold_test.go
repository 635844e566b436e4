package read

import (
	"strings"
	"testing"
)

func TestTextsPastTheMemoryLimitAreRefused(t *testing.T) {
	prose := strings.Repeat("The river carries boats to the sea. ", 20)
	for _, files := range [][]File{
		{FromBytes("a.txt", []byte(prose)), FromBytes("b.txt", []byte(prose))},
		{FromBytes("texts.csv", []byte("name,text\na,"+prose+"\nb,"+prose+"\n"))},
	} {
		if _, err := Read(t.Context(), files, Options{MaxNonzeros: 200}); err == nil || !strings.Contains(err.Error(), "limit here") {
			t.Errorf("%s gives %v", files[0].Name, err)
		}
		if _, err := Read(t.Context(), files, Options{MaxNonzeros: 300}); err != nil {
			t.Error(err)
		}
	}
}

func TestTheEncodingQuestionWarnsThatItHoldsForEveryFile(t *testing.T) {
	files := []File{FromBytes("counts.csv", []byte("name,café,b\nx,1,2\ny,3,4\n")), FromBytes("authors.csv", []byte("name,author\nx,Ren\xe9\ny,Bo\n"))}
	if _, err := Read(t.Context(), files, Options{}); err == nil || !strings.Contains(err.Error(), "all the files") {
		t.Errorf("got %v", err)
	}
}
