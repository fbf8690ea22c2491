// One version of a document, indexed. Entity ids hold for this version only.

export const HEADING_ROW = 0;
export const placeOf = (entity) => ({ page: entity.page, box: entity.words[0]?.[1] ?? entity.box });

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

  // The entity with the same words, in the same place and with the same label, as one of another version.
  sameAs({ page, text, label, box }) {
    const isSame = (entity) => entity.text === text && entity.label === label && String(entity.box) === String(box);
    return this.onPage.get(page)?.find(isSame);
  }

  // Whether a named column still has the value that it had in another version.
  hasColumn({ named_column, part_no, text }) {
    const own = this.records.filter((record) => record.part_no === part_no);
    const slots = own.flatMap(({ type_name, slots }) => slots.filter(({ name }) => `${type_name}.${name}` === named_column));
    return (slots[0]?.text ?? null) === text;
  }

  textIn(page, box) {
    const isInside = ([, [x0, y0, x1, y1]]) => {
      const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
      return box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
    };
    const words = (this.onPage.get(page) ?? []).flatMap((entity) => entity.words).filter(isInside);
    return words.map(([text]) => text).join(" ");
  }

  // The table that has a cell nearest to the entity, above or below it on its page.
  nearestTable(entity) {
    const others = this.places.filter((at) => at.page === entity.page && at.entity_id !== entity.id);
    return best(others, (at) => overlap(this.entity(at.entity_id).box, entity.box, 1))?.table_no;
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
