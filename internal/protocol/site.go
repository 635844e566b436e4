package protocol

import "github.com/topoi-lda/topoi/internal/sample"

// Site is what the build tells the page about itself.
type Site struct {
	Version string `json:"version"`
	// Assets are keyed by their names before hashing.
	Assets    map[string]Asset `json:"assets"`
	Catalogue sample.Catalogue `json:"catalogue"`
	// SampleServer, if set, is a URL that ends in a slash.
	SampleServer string `json:"sampleServer,omitempty"`
	// ServiceWorker is its URL. The single file has none.
	ServiceWorker string `json:"serviceWorker,omitempty"`
}

// Asset is a file of the site. One with no URL is packed inside the page.
type Asset struct {
	URL  string `json:"url,omitempty"`
	Size int    `json:"size"`
}

// PublishedProject is the asset that a site opens on, if it has it.
const PublishedProject = "project.topoi"

// SampleFolder starts the names of the built-in samples' assets.
const SampleFolder = "samples/"
