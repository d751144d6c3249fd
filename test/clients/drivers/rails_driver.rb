# Usage: rails_driver.rb [migrate | dump FILE | load FILE]
require "logger"
require "active_record"
%w[idgen migration models].each { |name| require_relative "../../../examples/rails/#{name}" }

def keys(values)
  row = ENV.fetch("KEY_COLUMNS").split(",").zip(values).to_h
  Key.create!(row)
  Key.find_by!(row).values_at(*row.keys)
end

def users(request, values)
  case request
  when "add" then [User.add(values.map(&:to_i))]
  when "find" then User.with_id(values[0])
  when "list" then User.list(values.map(&:to_i))
  when "page" then User.page(values[0].to_i, 2)
  when "since" then User.since(Time.iso8601(values[0]))
  end
end

config = { adapter: "postgresql", database: ENV.fetch("PGDATABASE") }
ActiveRecord::Base.establish_connection(config)
case ARGV
in ["migrate"] then CreateTables.migrate(:up)
in ["dump", file] then ActiveRecord::Tasks::DatabaseTasks.structure_dump(config, file)
in ["load", file] then ActiveRecord::Tasks::DatabaseTasks.structure_load(config, file)
in []
  $stdin.each_line(chomp: true) do |line|
    request, *values = line.split("\t", -1)
    next puts keys(values).join(" ") if request == "keys"

    puts users(request, values).map { |user| "#{user.id}:#{user.friends.join(",")}" }.join(" ")
  end
end
