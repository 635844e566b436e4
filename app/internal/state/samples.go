package state

import (
	"encoding/json"
	"errors"
	"net/url"
	"strconv"

	"github.com/topoi-lda/topoi/internal/protocol"
	"github.com/topoi-lda/topoi/internal/sample"
	"github.com/topoi-lda/topoi/internal/say"
)

// Samples are those of the sample server or, without one, the site's own.
type Samples struct {
	sample.Catalogue
	remote, listing bool
	// afterListing is a link that came before the server's catalogue.
	afterListing func()
}

const serverDown = "The sample server did not answer, so the built-in samples are used."

func (s *State) listSamples() {
	if s.Samples.listing = s.Site.SampleServer != ""; !s.Samples.listing {
		return
	}
	s.host.FetchText(s.Site.SampleServer+sample.CatalogueFile, func(text string, err error) {
		var listed sample.Catalogue
		if err != nil || json.Unmarshal([]byte(text), &listed) != nil || len(listed.Samples) == 0 {
			s.notify(serverDown)
		} else {
			s.Samples.Catalogue, s.Samples.remote = listed, true
		}
		if s.Samples.listing = false; s.Samples.afterListing != nil {
			s.Samples.afterListing()
		}
	})
}

// fetchAll gets files that lie in one folder, of the site or of a server.
func (s *State) fetchAll(folder string, names []string, done func([]File, error)) {
	files, left := make([]File, len(names)), len(names)
	var failure error
	if left == 0 {
		done(nil, errors.New("it has no files"))
	}
	for i, name := range names {
		s.host.Fetch(folder+name, func(content Blob, err error) {
			if files[i] = (File{Path: name, Blob: content}); err != nil {
				failure = err
			}
			if left--; left == 0 {
				done(files, failure)
			}
		})
	}
}

// fetchAndRead does nothing more if another task begins meanwhile.
func (s *State) fetchAndRead(folder string, names []string, r reading, failed func(error)) {
	task := s.begin(Reading, "Fetching")
	s.fetchAll(folder, names, func(files []File, err error) {
		if !s.end(task, nil) {
			return
		}
		if r.Source, r.files, r.keepsView = protocol.NewFiles, files, true; err != nil {
			failed(err)
		} else {
			s.read(r)
		}
	})
}

func (s *State) openSample(link url.Values) {
	if s.Samples.listing {
		task := s.begin(Reading, "Fetching")
		s.Samples.afterListing = func() {
			if s.end(task, nil) {
				s.openSample(link)
			}
		}
		return
	}
	id := link.Get("sample")
	chosen, folder := s.Samples.Find(id), s.Site.SampleServer
	if chosen == nil || !s.Samples.remote {
		chosen, folder = s.Site.Catalogue.Find(id), protocol.SampleFolder
	}
	if chosen == nil {
		s.Failure = "The link names the sample " + say.Quote(id) + ", which this site does not have."
		return
	}
	if s.Form = defaultForm(); chosen.Topics > 0 {
		s.Form["topics"] = strconv.Itoa(chosen.Topics)
	}
	s.takeSettings(link)
	r := reading{ReadQuery: protocol.ReadQuery{Name: chosen.Title}, entry: Stored{Sample: id}}
	s.fetchAndRead(folder, chosen.Files, r, func(err error) {
		if folder == protocol.SampleFolder {
			s.Failure = Sentence("the sample could not be fetched: " + err.Error())
			return
		}
		s.notify(serverDown)
		s.Samples = Samples{Catalogue: s.Site.Catalogue}
		s.openSample(link)
	})
}

// openPublished opens the project that the site was built around, if any. It is stored only once it is changed.
func (s *State) openPublished() {
	if _, has := s.Site.Assets[protocol.PublishedProject]; has {
		s.fetchAndRead("", []string{protocol.PublishedProject}, reading{restores: true}, func(err error) {
			s.Failure = Sentence("this site's project could not be fetched: " + err.Error())
		})
	}
}

// OpenPublished goes back to the site's own project.
func (s *State) OpenPublished() {
	s.replace("#view=topics")
	s.openPublished()
}
