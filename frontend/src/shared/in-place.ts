/** The `state` of a navigation within a page, such as to a tab. It moves neither the focus nor the scroll position. */
export const IN_PLACE = 'in-place';
