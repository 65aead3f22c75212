// Stands in for style sheets, which jsdom does not lay out. The browser tests use the real ones.
export default {};
