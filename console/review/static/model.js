// One version of a document, indexed. Entity ids hold for this version only.

export const HEADING_ROW = 0;

export class Model {
  constructor(data) {
    Object.assign(this, data);
    this.children = Map.groupBy(data.entities, (entity) => entity.parent_id);
    this.onPage = Map.groupBy(data.entities, (entity) => entity.page);
    this.placeOf = new Map(data.places.map((place) => [place.entity_id, place]));
    this.inTable = Map.groupBy(data.places, (place) => place.table_no);
  }

  entity(id) {
    return this.entities[id - 1];
  }

  childrenOf(id) {
    return this.children.get(id) ?? [];
  }

  // The entity that starts nearest to a box: how a selection is carried to the next version.
  entityAt(page, box) {
    const distance = (entity) => {
      const [x, y] = entity.words[0]?.[1] ?? entity.box;
      const holds = overlap(entity.box, box, 0) > 0 && overlap(entity.box, box, 1) > 0;
      return Math.hypot(x - box[0], y - box[1]) + (holds ? 0 : 1);
    };
    return best(this.onPage.get(page) ?? [], (entity) => -distance(entity));
  }

  // The row and column that an entity lines up with; null where there is none.
  likelyPlace(entity, tableNo) {
    const members = this.inTable
      .get(tableNo)
      .filter((at) => at.page === entity.page && at.entity_id !== entity.id);
    const along = (places, axis) => {
      const shared = (place) => overlap(this.entity(place.entity_id).box, entity.box, axis);
      return best(
        places.filter((place) => shared(place) > 0),
        shared,
      );
    };
    return { row_no: along(members, 1)?.row_no ?? null, column_no: along(members, 0)?.column_no ?? null };
  }
}

// Along x for axis 0, and y for 1.
const overlap = (a, b, axis) => Math.min(a[axis + 2], b[axis + 2]) - Math.max(a[axis], b[axis]);

function best(options, score) {
  return options.reduce((winner, option) => (score(option) > score(winner) ? option : winner), options[0]);
}
