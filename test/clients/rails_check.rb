# Usage: rails_check.rb dump|load SCHEMA_FILE
require "logger"
require "active_record"
%w[idgen migration models].each { |name| require_relative "../../examples/rails/#{name}" }

def same(expected, actual)
  raise "expected #{expected.inspect}, got #{actual.inspect}" unless expected == actual
end

def not_found
  raise "found #{yield.inspect}"
rescue ActiveRecord::RecordNotFound
  nil
end

ActiveRecord::Base.establish_connection(adapter: "postgresql", database: ENV.fetch("PGDATABASE"))
step, schema = ARGV
if step == "dump"
  CreateTables.migrate(:up)
  File.open(schema, "w") do |file|
    ActiveRecord::SchemaDumper.dump(ActiveRecord::Base.connection, file)
  end
else
  load schema
end

first, second, = Array.new(3) { Order.create!.reload }
same [13, 22], [first.id.size, first.ref.size]
same first, Order.find(" #{first.id.downcase} ")
same first, Order.find_by!(ref: first.ref)
same [first, second], Order.where(id: [second.id, "nope", first.id]).order(:id).to_a
item = second.items.create!
same [second], Order.joins(:items).where(items: { id: item.id }).to_a
same [[], [item], []], Order.preload(:items).order(:id).map(&:items)
same [first.id], Order.where(id: first.id).pick(Arel.sql("array_agg(id)"))
Order.transaction do
  ["nope", "G000000000000", "", 1_000_000_000_010].each { |id| not_found { Order.find(id) } }
  not_found { Order.find_by!(ref: "xBuEXKpA6iqZQK5Kf2TnkW") }
end
thirty_two = Order.create!(id: "0000000000010", ref: "xBuEXKpA6iqZQK5Kf2TnkV")
same [32], Item.where(id: thirty_two.items.create!.id).pluck(Arel.sql("order_id::bigint AS n"))

first, second, = Array.new(3) { Post.with_text.find(Post.create!.id) }
same [true, 13, 22], [first.id > 2**53, first.id_text.size, first.ref_text.size]
same first, Post.find_by_text!(first.id_text)
same first, Post.find_by_ref_text!(first.ref_text)
same [first, second], Post.where(id: [second.id, first.id]).order(:id).to_a
comment = second.comments.create!
same [second.id_text],
     Post.with_text.joins(:comments).where(comments: { id: comment.id }).map(&:id_text)
not_found { Post.find_by_text!("nope") }
not_found { Post.find_by_ref_text!("0") }
