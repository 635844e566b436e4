// Package sample describes the corpora that a site or a sample server offers.
package sample

// CatalogueFile is the name of the list of samples. Their files lie beside it.
const CatalogueFile = "catalogue.json"

// Catalogue is the content of that file.
type Catalogue struct {
	Samples []Sample `json:"samples"`
}

// Sample is a corpus that opens in one click.
type Sample struct {
	// ID names it in links.
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Credit      string `json:"credit"`
	// Topics is the number to fit unless a link says otherwise.
	Topics int      `json:"topics"`
	Files  []string `json:"files"`
}

// Find returns the sample with an ID, or nil.
func (c Catalogue) Find(id string) *Sample {
	for i := range c.Samples {
		if c.Samples[i].ID == id {
			return &c.Samples[i]
		}
	}
	return nil
}
