class CreateTables < ActiveRecord::Migration[7.2]
  def change
    create_table :users, id: :bigint, default: -> { "tsid_generate()" } do |t|
      t.bigint :friends, array: true, null: false
    end
    create_table :keys, primary_key: :tsid, id: :tsid, default: -> { "tsid_generate()" } do |t|
      t.column :order_id, :order_id
      %i[ulid base58 shortuuid objectid pushid ksuid].each do |type|
        t.column type, type, default: -> { "#{type}_generate()" }
      end
      t.column :scoped_id, :scoped_id
    end
  end
end
