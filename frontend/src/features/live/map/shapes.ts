import { geoNaturalEarth1, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json' with { type: 'json' };

export const WIDTH = 960;
export const HEIGHT = 430;
const ANTARCTICA = '010';

export interface Shape {
  /** Absent for land that has no ISO 3166-1 number. */
  code?: string;
  outline: string;
  /** The middle of its largest part. */
  centre: [number, number];
}

const world = atlas as unknown as Topology<{ countries: GeometryCollection }>;
const features = feature(world, world.objects.countries).features.filter(({ id }) => id !== ANTARCTICA);
// Turned a little, so that the edge of the map does not cut Russia in two.
const projection = geoNaturalEarth1()
  .rotate([-11, 0])
  .fitSize([WIDTH, HEIGHT], { type: 'FeatureCollection', features });
const path = geoPath(projection).digits(1);

export const SHAPES: Shape[] = features.map(({ id, geometry }) => {
  const parts =
    geometry.type === 'MultiPolygon'
      ? geometry.coordinates.map((coordinates) => ({ type: 'Polygon' as const, coordinates }))
      : [];
  const [largest = geometry] = parts.sort((one, other) => path.area(other) - path.area(one));
  return {
    // A locale turns a country's number into its letters.
    code: id === undefined ? undefined : new Intl.Locale(`und-${id}`).region,
    outline: path(geometry) ?? '',
    centre: path.centroid(largest),
  };
});
