class CreateTables < ActiveRecord::Migration[6.1]
  def change
    enable_extension "idgen"

    # Native types.
    create_table :orders, id: :tsid, default: -> { "tsid_generate()" } do |t|
      t.base58 :ref, default: -> { "base58_generate()" }
    end
    create_table :items, id: :tsid, default: -> { "tsid_generate()" } do |t|
      t.references :order, type: :tsid, foreign_key: true
    end

    # Plain columns.
    create_table :posts, id: :bigint, default: -> { "tsid_generate()" } do |t|
      t.uuid :ref, default: -> { "idgen_uuid_v4()" }
    end
    create_table :comments, id: :bigint, default: -> { "tsid_generate()" } do |t|
      t.references :post, foreign_key: true
    end
  end
end
